package poolkatas.pool;

import org.jspecify.annotations.Nullable;

/** What {@link Admission} may ask of the rest of the pool. */
interface AdmissionSeam extends SharedState {

    /**
     * Makes and starts a worker in a slot that the caller has already counted. It never changes the count itself.
     * Whatever the thread factory or {@code Thread.start} throws comes through.
     *
     * @return false if the factory returned null
     */
    boolean startWorker(@Nullable Runnable firstTask);

    /** Whether a pool in this state has a use for workers: it is running, or it still has a backlog to finish. */
    boolean needsWorkers(RunState state);

    /** Ends the pool if it is shut down and nothing is left. Call it after taking back a slot or a task. */
    void tryTerminate();

    /** Gives the task to the rejection policy, which may throw, block or run it. */
    void reject(Runnable task);
}
