package poolkatas.pool;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Moves a pool through its {@link RunState}s. Any thread may call any method at any time, a worker's task included. */
final class Lifecycle {

    private final LifecycleSeam pool;
    private final CountDownLatch terminated = new CountDownLatch(1);

    Lifecycle(LifecycleSeam pool) {
        this.pool = pool;
    }

    /**
     * Whether a pool in this state has a use for workers. When it has none, each worker leaves before its next task.
     */
    boolean needsWorkers(RunState state) {
        return state == RunState.RUNNING
                || (state == RunState.SHUTDOWN && !pool.queue().isEmpty());
    }

    /** Refuses new tasks from now on, and lets accepted ones finish undisturbed. Does not wait for them. */
    void shutdown() {
        // The state comes first: a worker woken before it changed would go back to sleep for good.
        advanceTo(RunState.SHUTDOWN);
        pool.wakeIdleWorkers();
        tryTerminate();
    }

    /**
     * Refuses new tasks from now on, interrupts those that run, and empties the queue. Does not wait.
     *
     * @return the tasks that were queued and will now never run, in queue order
     */
    List<Runnable> shutdownNow() {
        advanceTo(RunState.STOP);
        pool.interruptAllWorkers();
        List<Runnable> neverRun = drainQueue();
        tryTerminate();
        return neverRun;
    }

    /**
     * Terminates the pool if it needs no workers and has none: TIDYING, the hook, then TERMINATED, once in the pool's
     * life. If it needs none but still has some, sees to it that they do not sleep for ever. The other parts call this
     * whenever a worker has left or a task has been removed.
     */
    void tryTerminate() {
        while (true) {
            Status seen = pool.status().get();
            if (needsWorkers(seen.state()) || seen.state().isAtLeast(RunState.TIDYING)) {
                return;
            }
            if (seen.workers() > 0) {
                // Two workers can both see one last task, and the loser then sleeps on an empty queue. Waking one is
                // enough, because it comes through here as it leaves and wakes the next.
                pool.wakeOneIdleWorker();
                return;
            }
            // Many threads may get this far. The one that wins TIDYING runs the hook.
            if (pool.status().compareAndSet(seen, seen.withState(RunState.TIDYING))) {
                tidy();
                return;
            }
        }
    }

    /**
     * Waits until the pool is TERMINATED. A pool that already is answers true at once, even to an interrupted caller.
     *
     * @return false if the time ran out first
     * @throws InterruptedException if the caller is interrupted while it has to wait
     */
    boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return pool.status().get().state() == RunState.TERMINATED || terminated.await(timeout, unit);
    }

    private void advanceTo(RunState target) {
        pool.status().updateAndGet(seen -> seen.state().isAtLeast(target) ? seen : seen.withState(target));
    }

    private List<Runnable> drainQueue() {
        List<Runnable> drained = new ArrayList<>();
        pool.queue().drainTo(drained);
        // drainTo takes only what is available now, and a delay queue keeps back what is not yet due.
        for (Runnable task : List.copyOf(pool.queue())) {
            if (pool.queue().remove(task)) {
                drained.add(task);
            }
        }
        return drained;
    }

    private void tidy() {
        try {
            pool.terminated();
        } finally {
            advanceTo(RunState.TERMINATED);
            terminated.countDown();
        }
    }
}
