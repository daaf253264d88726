/** Reads the course from its folders. The tests, the {@code kata} command and the two jars all share this view. */
@NullMarked
package poolkatas.course;

import org.jspecify.annotations.NullMarked;
