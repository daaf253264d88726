package poolkatas.pool;

import java.util.concurrent.TimeUnit;

/** Waits in slices of a second, so that it notices a shutdown before its whole time is up. */
public class WaitPolicy implements RejectionPolicy {

    private final long timeoutNanos;

    public WaitPolicy(long timeout, TimeUnit unit) {
        timeoutNanos = unit.toNanos(timeout);
    }

    @Override
    public void rejectedExecution(Runnable task, ThreadPool pool) {
        if (!enqueue(task, pool) || !pool.confirmQueued(task)) {
            new AbortPolicy().rejectedExecution(task, pool);
        }
    }

    private boolean enqueue(Runnable task, ThreadPool pool) {
        long left = timeoutNanos;
        try {
            while (!pool.isShutdown()) {
                long slice = Math.min(left, TimeUnit.SECONDS.toNanos(1));
                if (pool.getQueue().offer(task, slice, TimeUnit.NANOSECONDS)) {
                    return true;
                }
                left -= slice;
                if (left <= 0) {
                    break;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return false;
    }
}
