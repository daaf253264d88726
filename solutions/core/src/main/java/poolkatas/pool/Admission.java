package poolkatas.pool;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides what happens to a new task. Many threads call it at once. */
final class Admission {

    private final AdmissionSeam pool;

    Admission(AdmissionSeam pool) {
        this.pool = pool;
    }

    /**
     * Gives the task to the first of these that will have it: a new worker below core size, the queue, a new worker
     * below max size, the rejection policy. A pool that is no longer running rejects it.
     *
     * @throws NullPointerException if the task is null
     */
    void execute(Runnable task) {
        Objects.requireNonNull(task, "task");
        if (addWorker(task, pool.limits().core())) {
            return;
        }
        boolean queued = pool.status().get().isRunning() && pool.queue().offer(task);
        boolean accepted =
                queued ? confirmQueued(task) : addWorker(task, pool.limits().max());
        if (!accepted) {
            pool.reject(task);
        }
    }

    /**
     * Starts one more worker, unless the pool already has {@code limit} of them. Only a running pool starts one with a
     * first task; one without is started whenever the pool needs workers. If no thread comes of it, whether the factory
     * returns null or something throws, the worker count is left as it was.
     *
     * @param firstTask what the worker runs before it turns to the queue, or null
     * @return whether a worker was started
     */
    boolean addWorker(@Nullable Runnable firstTask, int limit) {
        if (!reserveSlot(firstTask != null, limit)) {
            return false;
        }
        // From here a shutdown cannot refuse this worker. Other submitters have seen it counted and queued tasks for
        // it, and the pool cannot terminate while it holds the slot.
        boolean started = false;
        try {
            started = pool.startWorker(firstTask);
            return started;
        } finally {
            if (!started) {
                pool.status().updateAndGet(Status::minusWorker);
                pool.tryTerminate();
            }
        }
    }

    /**
     * Settles the fate of a task that has just been put in the queue, now that the pool may have been shut down or have
     * no worker.
     *
     * @return true if a worker will run the task, or {@code shutdownNow} has handed it back; false if the task is out
     *     of the queue again and the caller must reject it
     */
    boolean confirmQueued(Runnable task) {
        Status status = pool.status().get();
        // shutdown() may have let the last worker go since the caller looked. If the task is still ours to take back,
        // refuse it; otherwise a worker has it and will run it.
        if (!status.isRunning() && pool.queue().remove(task)) {
            // For a moment our task made the queue look busy, which may have held up termination.
            pool.tryTerminate();
            return false;
        }
        // Core size is zero, or the last worker has just retired. One worker is enough however many submitters see it.
        if (status.workers() == 0) {
            addWorker(null, 1);
        }
        return true;
    }

    // The slot is counted before its thread exists, or two submitters could both see room for one more.
    private boolean reserveSlot(boolean forNewTask, int limit) {
        while (true) {
            Status seen = pool.status().get();
            boolean wanted = forNewTask ? seen.isRunning() : pool.needsWorkers(seen.state());
            if (!wanted || seen.workers() >= limit) {
                return false;
            }
            if (pool.status().compareAndSet(seen, seen.plusWorker())) {
                return true;
            }
        }
    }
}
