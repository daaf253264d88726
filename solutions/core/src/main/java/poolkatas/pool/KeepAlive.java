package poolkatas.pool;

import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Decides when a worker leaves and when another takes its place. All the workers of a pool share one instance. */
final class KeepAlive {

    private final KeepAliveSeam pool;

    KeepAlive(KeepAliveSeam pool) {
        this.pool = pool;
    }

    /**
     * Waits for the calling worker's next task, or retires the worker. It retires if the pool needs no workers, if the
     * pool is above max size, or if it has waited for the keep-alive time while the pool is above core size (at any
     * size, if core threads time out). An interrupt only means that something may have changed.
     *
     * @return the task, or null after taking the worker off the count
     */
    @Nullable
    Runnable nextTask() {
        boolean timedOut = false;
        while (true) {
            Status seen = pool.status().get();
            Limits limits = pool.limits();
            // No thread is a core thread. Whoever finds the count above the minimum is the spare one.
            boolean spare = seen.workers() > minimum(limits);
            if (!pool.needsWorkers(seen.state()) || seen.workers() > limits.max() || (spare && timedOut)) {
                // Several workers may have seen the same count. One leaves on the strength of it; the rest look again.
                if (pool.status().compareAndSet(seen, seen.minusWorker())) {
                    return null;
                }
                continue;
            }
            try {
                Runnable task = spare
                        ? pool.queue().poll(limits.keepAliveNanos(), TimeUnit.NANOSECONDS)
                        : pool.queue().take();
                if (task != null) {
                    return task;
                }
                // A queue may hold tasks that are not yet due. The last worker stays for them.
                timedOut = seen.workers() > 1 || pool.queue().isEmpty();
            } catch (InterruptedException lookAgain) {
                timedOut = false;
            }
        }
    }

    /**
     * Tidies up after the calling worker, whose loop has ended. A worker that died is replaced. One that retired is
     * replaced only if the pool is now too small: below its core size, unless core threads time out, or without a
     * worker while tasks are queued.
     *
     * @param abruptly true if the worker died of an exception, and so is still counted
     */
    void workerExited(boolean abruptly) {
        if (abruptly) {
            pool.status().updateAndGet(Status::minusWorker);
        }
        pool.tryTerminate();

        Limits limits = pool.limits();
        // A submitter may have queued a task after we chose to leave but while we were still counted. It started no
        // worker, so we must.
        int needed = Math.max(minimum(limits), pool.queue().isEmpty() ? 0 : 1);
        pool.addWorker(abruptly ? limits.max() : needed);
    }

    /**
     * Makes new limits, which are already in force, take effect now and not at the next task: idle workers go by them,
     * and a larger core size starts workers for tasks that are already queued. Running tasks are not disturbed.
     */
    void limitsChanged(Limits before, Limits after) {
        // Waking a worker restarts its keep-alive wait, so a caller who sets the same value every second must not.
        if (minimum(after) < minimum(before)
                || after.max() < before.max()
                || after.keepAliveNanos() < before.keepAliveNanos()) {
            pool.wakeIdleWorkers();
        }
        int extra = Math.min(after.core() - before.core(), pool.queue().size());
        while (extra > 0 && pool.addWorker(after.core())) {
            extra--;
        }
    }

    private static int minimum(Limits limits) {
        return limits.coreTimesOut() ? 0 : limits.core();
    }
}
