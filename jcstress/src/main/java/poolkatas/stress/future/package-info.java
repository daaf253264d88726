/** Stress tests of the future, and of the methods that are built on it. */
@NullMarked
package poolkatas.stress.future;

import org.jspecify.annotations.NullMarked;
