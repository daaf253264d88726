package poolkatas.pool;

/** What {@link KeepAlive} may ask of the rest of the pool. */
interface KeepAliveSeam extends SharedState {

    /** Whether a pool in this state has a use for workers: it is running, or it still has a backlog to finish. */
    boolean needsWorkers(RunState state);

    /**
     * Counts and starts a worker with no first task, if the pool needs workers and has fewer than {@code limit}.
     *
     * @return whether a worker was started
     */
    boolean addWorker(int limit);

    /** Interrupts every worker that is between tasks, and no other. */
    void wakeIdleWorkers();

    /** Ends the pool if it is shut down and nothing is left. Call it whenever a worker has gone. */
    void tryTerminate();
}
