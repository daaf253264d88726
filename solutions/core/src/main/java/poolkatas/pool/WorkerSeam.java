package poolkatas.pool;

import org.jspecify.annotations.Nullable;

/** What one {@link WorkerLoop} may ask of the rest of the pool, from its own thread. */
interface WorkerSeam {

    /**
     * Waits for a task. Null means that this worker must leave: do not ask again. An interrupt does not end the wait.
     */
    @Nullable
    Runnable nextTask();

    /** Whether {@code shutdownNow} has been called. It turns true before any worker is interrupted for that reason. */
    boolean isStopping();

    /** The user's hook. It may throw. */
    void beforeExecute(Thread thread, Runnable task);

    /** The user's hook, with what the task threw, or null. It may throw. */
    void afterExecute(Runnable task, @Nullable Throwable failure);

    /** Counts one task as done with, however it ended. */
    void countCompleted();

    /**
     * Takes this worker off the books and replaces it if need be. Call it once, as the last thing the loop does.
     *
     * @param abruptly false if {@link #nextTask} returned null, true if anything was thrown
     */
    void workerExited(boolean abruptly);
}
