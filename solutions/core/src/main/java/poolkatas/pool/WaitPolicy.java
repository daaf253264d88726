package poolkatas.pool;

import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;

/** Slows the submitter without making it do the work: it waits, for a limited time, for room in the queue. */
public class WaitPolicy implements RejectionPolicy {

    private final long timeoutNanos;

    /** A policy that waits at most this long for each task. Zero or less means not at all. */
    public WaitPolicy(long timeout, TimeUnit unit) {
        timeoutNanos = unit.toNanos(timeout);
    }

    /**
     * Returns once the pool has accepted the task. A pool that is already shut down is not waited for.
     *
     * @throws RejectedExecutionException if the pool is shut down before it accepts the task, the time runs out, or the
     *     submitter is interrupted; in the last case its interrupt flag is set again
     */
    @Override
    public void rejectedExecution(Runnable task, ThreadPool pool) {
        if (pool.isShutdown()) {
            throw refusal(task, pool, "the pool is shut down");
        }
        try {
            if (!pool.getQueue().offer(task, timeoutNanos, TimeUnit.NANOSECONDS)) {
                throw refusal(task, pool, "the queue had no room in time");
            }
        } catch (InterruptedException e) {
            // execute() cannot throw InterruptedException, so the flag has to carry the news to the caller.
            Thread.currentThread().interrupt();
            throw refusal(task, pool, "the submitter was interrupted");
        }
        // We came in by the back door. While we waited the pool may have been shut down or lost its last worker.
        if (!pool.confirmQueued(task)) {
            throw refusal(task, pool, "the pool was shut down meanwhile");
        }
    }

    private static RejectedExecutionException refusal(Runnable task, ThreadPool pool, String reason) {
        return new RejectedExecutionException("Task " + task + " rejected from " + pool + ": " + reason);
    }
}
