package poolkatas.fast;

import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import poolkatas.future.AbstractPool;

/**
 * A pool of a fixed size on a bounded first-in-first-out queue, with the guarantees of a {@code ThreadPoolExecutor} of
 * that shape and less cost for each task. No task waits while a worker is idle, and an idle pool uses no CPU.
 */
public final class FastPool extends AbstractPool {

    /**
     * Makes a pool.
     *
     * @param threads how many tasks may run at once
     * @param capacity exactly how many more may wait, at most 67,108,864
     * @throws IllegalArgumentException if either is below 1, or the capacity is above its limit
     */
    public FastPool(int threads, int capacity, ThreadFactory factory) {
        throw new UnsupportedOperationException("TODO: write the FastPool constructor");
    }

    /**
     * Has the task run once, on one of the pool's threads, with the interrupt flag clear unless the pool is stopping.
     * What it throws goes to that thread's uncaught-exception handler, and costs the pool no capacity.
     *
     * @throws RejectedExecutionException if the queue is full or the pool is shut down
     */
    @Override
    public void execute(Runnable task) {
        throw new UnsupportedOperationException("TODO: write FastPool.execute");
    }

    /** Refuses new tasks, and lets accepted ones finish undisturbed. */
    @Override
    public void shutdown() {
        throw new UnsupportedOperationException("TODO: write FastPool.shutdown");
    }

    /** Refuses new tasks, interrupts those that run, and returns those that were waiting, in order. */
    @Override
    public List<Runnable> shutdownNow() {
        throw new UnsupportedOperationException("TODO: write FastPool.shutdownNow");
    }

    @Override
    public boolean isShutdown() {
        throw new UnsupportedOperationException("TODO: write FastPool.isShutdown");
    }

    @Override
    public boolean isTerminated() {
        throw new UnsupportedOperationException("TODO: write FastPool.isTerminated");
    }

    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        throw new UnsupportedOperationException("TODO: write FastPool.awaitTermination");
    }
}
