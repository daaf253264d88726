/** Runs tests in a child JVM, so that runaway code cannot take the command with it. */
@NullMarked
package poolkatas.coach.sandbox;

import org.jspecify.annotations.NullMarked;
