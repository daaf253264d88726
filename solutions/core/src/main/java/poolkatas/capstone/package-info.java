/** A whole thread pool in one class. */
@NullMarked
package poolkatas.capstone;

import org.jspecify.annotations.NullMarked;
