package poolkatas.stealing;

import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/**
 * Runs {@link ForkTask}s on a fixed number of threads. A worker runs the newest of the tasks that it has forked itself;
 * when it has none, it steals another worker's oldest. A worker that waits in a join does the same. No worker sleeps
 * while a forked task waits to be run, and one that has nothing to run uses no CPU.
 */
public final class StealingPool {

    /**
     * Makes a pool that takes at most {@code threads} threads from the factory, now or when it needs them.
     *
     * @throws IllegalArgumentException if {@code threads} is less than 1
     */
    public StealingPool(int threads, ThreadFactory factory) {
        throw new UnsupportedOperationException("TODO: write the StealingPool constructor");
    }

    /**
     * Has a worker run the task, by calling {@link ForkTask#runOn}, and does not wait for it. An interrupt flag that an
     * earlier task has left set does not reach it.
     *
     * @return the task, to be joined
     * @throws NullPointerException if the task is null
     * @throws RejectedExecutionException after {@link #shutdown}
     */
    public <V> ForkTask<V> submit(ForkTask<V> task) {
        throw new UnsupportedOperationException("TODO: write StealingPool.submit");
    }

    /**
     * Refuses new submissions, and does not wait. Accepted tasks and all that they fork, joined or not, still run, and
     * are still stolen. Then the threads end.
     */
    public void shutdown() {
        throw new UnsupportedOperationException("TODO: write StealingPool.shutdown");
    }

    /**
     * Waits until the pool is shut down and has no task left.
     *
     * @return false if the time ran out first
     */
    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        throw new UnsupportedOperationException("TODO: write StealingPool.awaitTermination");
    }
}
