package poolkatas.ops;

/**
 * A pool's figures. They are read one after another, so those of a busy pool need not add up.
 *
 * @param threads the workers
 * @param active the workers that are running a task
 * @param queued the tasks that are waiting
 * @param completed the tasks that have ended since the pool was made
 */
public record PoolSample(int threads, int active, int queued, long completed) {}
