package poolkatas.pool;

import java.util.List;
import java.util.concurrent.TimeUnit;

/** Moves a pool through its {@link RunState}s. Any thread may call any method at any time, a worker's task included. */
final class Lifecycle {

    private final LifecycleSeam pool;

    Lifecycle(LifecycleSeam pool) {
        this.pool = pool;
    }

    /**
     * Whether a pool in this state has a use for workers. When it has none, each worker leaves before its next task.
     */
    boolean needsWorkers(RunState state) {
        throw new UnsupportedOperationException("TODO: write Lifecycle.needsWorkers");
    }

    /** Refuses new tasks from now on, and lets accepted ones finish undisturbed. Does not wait for them. */
    void shutdown() {
        throw new UnsupportedOperationException("TODO: write Lifecycle.shutdown");
    }

    /**
     * Refuses new tasks from now on, interrupts those that run, and empties the queue. Does not wait.
     *
     * @return the tasks that were queued and will now never run, in queue order
     */
    List<Runnable> shutdownNow() {
        throw new UnsupportedOperationException("TODO: write Lifecycle.shutdownNow");
    }

    /**
     * Terminates the pool if it needs no workers and has none: TIDYING, the hook, then TERMINATED, once in the pool's
     * life. If it needs none but still has some, sees to it that they do not sleep for ever. The other parts call this
     * whenever a worker has left or a task has been removed.
     */
    void tryTerminate() {
        throw new UnsupportedOperationException("TODO: write Lifecycle.tryTerminate");
    }

    /**
     * Waits until the pool is TERMINATED. A pool that already is answers true at once, even to an interrupted caller.
     *
     * @return false if the time ran out first
     * @throws InterruptedException if the caller is interrupted while it has to wait
     */
    boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        throw new UnsupportedOperationException("TODO: write Lifecycle.awaitTermination");
    }
}
