/**
 * A scheduler with the API and behaviour of {@link java.util.concurrent.ScheduledThreadPoolExecutor}: an ordinary pool
 * on a queue that keeps each task back until it is due.
 */
@NullMarked
package poolkatas.schedule;

import org.jspecify.annotations.NullMarked;
