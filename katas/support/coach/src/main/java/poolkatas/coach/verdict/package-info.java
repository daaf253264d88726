/** Judges an answer, and remembers what was found. */
@NullMarked
package poolkatas.coach.verdict;

import org.jspecify.annotations.NullMarked;
