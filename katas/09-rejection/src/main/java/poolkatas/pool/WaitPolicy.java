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
        throw new UnsupportedOperationException("TODO: write WaitPolicy.rejectedExecution");
    }
}
