/**
 * A fixed pool that is built for small tasks. {@code TaskRing} takes the lock off the queue, {@code IdleWorkers} takes
 * the wake-up off each task, and {@link poolkatas.fast.FastPool} keeps the guarantees.
 */
@NullMarked
package poolkatas.fast;

import org.jspecify.annotations.NullMarked;
