/** Stress tests of the work-stealing deque and pool. */
@NullMarked
package poolkatas.stress.stealing;

import org.jspecify.annotations.NullMarked;
