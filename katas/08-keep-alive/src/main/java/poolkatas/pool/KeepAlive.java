package poolkatas.pool;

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
        throw new UnsupportedOperationException("TODO: write KeepAlive.nextTask");
    }

    /**
     * Tidies up after the calling worker, whose loop has ended. A worker that died is replaced. One that retired is
     * replaced only if the pool is now too small: below its core size, unless core threads time out, or without a
     * worker while tasks are queued.
     *
     * @param abruptly true if the worker died of an exception, and so is still counted
     */
    void workerExited(boolean abruptly) {
        throw new UnsupportedOperationException("TODO: write KeepAlive.workerExited");
    }

    /**
     * Makes new limits, which are already in force, take effect now and not at the next task: idle workers go by them,
     * and a larger core size starts workers for tasks that are already queued. Running tasks are not disturbed.
     */
    void limitsChanged(Limits before, Limits after) {
        throw new UnsupportedOperationException("TODO: write KeepAlive.limitsChanged");
    }
}
