/** What the command prints, for people and for programs. */
@NullMarked
package poolkatas.coach.console;

import org.jspecify.annotations.NullMarked;
