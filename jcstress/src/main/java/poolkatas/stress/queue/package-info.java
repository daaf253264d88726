/** Stress tests of the blocking queues. */
@NullMarked
package poolkatas.stress.queue;

import org.jspecify.annotations.NullMarked;
