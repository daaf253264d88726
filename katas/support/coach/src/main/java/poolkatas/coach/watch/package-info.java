/** Checks on every save. */
@NullMarked
package poolkatas.coach.watch;

import org.jspecify.annotations.NullMarked;
