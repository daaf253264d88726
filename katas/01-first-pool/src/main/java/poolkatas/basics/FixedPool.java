package poolkatas.basics;

import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/** Runs any number of tasks on a fixed number of reused threads. Any thread may call any method at any time. */
public final class FixedPool implements Executor {

    /**
     * Makes a pool that gets all its threads from the factory. It may start them now or as tasks arrive.
     *
     * @param threads how many tasks can run at once
     * @throws IllegalArgumentException if {@code threads} is less than 1
     * @throws NullPointerException if the factory is null
     */
    public FixedPool(int threads, ThreadFactory factory) {
        throw new UnsupportedOperationException("TODO: write the FixedPool constructor");
    }

    /**
     * Has the task run once, on one of the pool's threads, and returns without waiting for that. Tasks that find every
     * thread busy wait their turn, oldest first. What a task throws goes to its thread's uncaught-exception handler.
     *
     * @throws RejectedExecutionException if the pool has been shut down
     * @throws NullPointerException if the task is null
     */
    @Override
    public void execute(Runnable task) {
        throw new UnsupportedOperationException("TODO: write FixedPool.execute");
    }

    /**
     * Refuses new tasks from now on, and returns without waiting. Every task already accepted still runs, undisturbed,
     * and then the threads end. A second call does nothing.
     */
    public void shutdown() {
        throw new UnsupportedOperationException("TODO: write FixedPool.shutdown");
    }

    /**
     * Waits until the pool has been shut down and its last task has finished, or the time is up.
     *
     * @return true if the pool has terminated, false if the time ran out first
     * @throws InterruptedException if the calling thread is interrupted while it waits
     */
    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        throw new UnsupportedOperationException("TODO: write FixedPool.awaitTermination");
    }
}
