/** The {@code kata} command: one class for each subcommand. */
@NullMarked
package poolkatas.coach;

import org.jspecify.annotations.NullMarked;
