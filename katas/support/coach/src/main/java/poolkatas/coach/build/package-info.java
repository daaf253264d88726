/** Class paths, Maven, and the other programs that the command starts. */
@NullMarked
package poolkatas.coach.build;

import org.jspecify.annotations.NullMarked;
