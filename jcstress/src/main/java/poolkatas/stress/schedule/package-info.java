/** Stress tests of the scheduler and its queue. */
@NullMarked
package poolkatas.stress.schedule;

import org.jspecify.annotations.NullMarked;
