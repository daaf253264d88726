package poolkatas.overflow;

import java.time.Duration;

/**
 * The shape of an {@link OverflowPool}.
 *
 * @param threads the most workers
 * @param capacity how many jobs may wait in memory
 * @param keepAlive how long any worker, the last one too, may be idle before it leaves
 * @param pollEvery how often the pool looks for what nobody tells it of: retries, leases that have run out, the jobs of
 *     other processes, the end of an outage
 */
public record PoolSettings(int threads, int capacity, Duration keepAlive, Duration pollEvery) {

    public PoolSettings {
        if (threads < 1 || capacity < 1) {
            throw new IllegalArgumentException(
                    "threads and capacity must be at least 1, but are " + threads + " and " + capacity);
        }
        if (keepAlive.toMillis() < 1 || pollEvery.toMillis() < 1) {
            throw new IllegalArgumentException(
                    "keepAlive and pollEvery must be at least 1 ms, but are " + keepAlive + " and " + pollEvery);
        }
    }
}
