/** The {@code kata} command: one class for each subcommand, and what they print. */
@NullMarked
package poolkatas.coach;

import org.jspecify.annotations.NullMarked;
