/** Finds and compiles the sources that stand in front of the reference. */
@NullMarked
package poolkatas.coach.overlay;

import org.jspecify.annotations.NullMarked;
