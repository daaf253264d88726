package poolkatas.overflow;

import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * A pool that, when it is saturated, neither drops a job nor runs it in the caller: the job goes to a {@link JobStore},
 * and the workers fetch it when they have run the jobs before it.
 *
 * <p>A stored job runs at least once, whatever happens to the process. A job that is only in memory dies with it.
 */
public final class OverflowPool {

    /**
     * Makes a pool, which begins at once with the jobs that are due in the store.
     *
     * @param factory makes the workers; the pool starts no other thread
     * @param timer runs the pool's polls until it terminates; the pool does not shut it down
     * @param onOutage is told of the store's failures that no caller sees; it must not throw
     * @throws StoreException if the store is out of reach
     */
    public static OverflowPool start(
            PoolSettings settings,
            JobStore store,
            JobHandler handler,
            ThreadFactory factory,
            ScheduledExecutorService timer,
            Consumer<StoreException> onOutage) {
        throw new UnsupportedOperationException("TODO: write OverflowPool.start");
    }

    /**
     * Accepts a job, and never runs it in the caller. The job is stored if memory is full, or if it would otherwise
     * overtake stored jobs that the pool knows to be due. In any other case this makes no call to the store. A job that
     * throws, wherever it waited, is left to the store to retry or set aside.
     *
     * @throws RejectedExecutionException if the pool is shut down, or the job has to be stored and the store is full or
     *     fails
     */
    public void submit(Job job) {
        throw new UnsupportedOperationException("TODO: write OverflowPool.submit");
    }

    /**
     * Refuses new jobs. The pool runs those in memory and those that are due in the store, and then terminates. Jobs
     * that it cannot claim by then stay stored for the next pool.
     */
    public void shutdown() {
        throw new UnsupportedOperationException("TODO: write OverflowPool.shutdown");
    }

    /**
     * Refuses new jobs, interrupts the running ones, and starts no more. Stored jobs stay stored.
     *
     * @return the jobs that were waiting in memory, oldest first; they now exist nowhere else
     */
    public List<Job> shutdownNow() {
        throw new UnsupportedOperationException("TODO: write OverflowPool.shutdownNow");
    }

    /** Waits until the pool is shut down and its last worker has finished. Returns false if the time runs out first. */
    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        throw new UnsupportedOperationException("TODO: write OverflowPool.awaitTermination");
    }
}
