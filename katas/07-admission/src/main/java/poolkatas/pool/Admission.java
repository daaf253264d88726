package poolkatas.pool;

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
        throw new UnsupportedOperationException("TODO: write Admission.execute");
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
        throw new UnsupportedOperationException("TODO: write Admission.addWorker");
    }

    /**
     * Settles the fate of a task that has just been put in the queue, now that the pool may have been shut down or have
     * no worker.
     *
     * @return true if a worker will run the task, or {@code shutdownNow} has handed it back; false if the task is out
     *     of the queue again and the caller must reject it
     */
    boolean confirmQueued(Runnable task) {
        throw new UnsupportedOperationException("TODO: write Admission.confirmQueued");
    }
}
