/** Makes the file that a learner starts from out of the reference. */
@NullMarked
package poolkatas.coach.skeleton;

import org.jspecify.annotations.NullMarked;
