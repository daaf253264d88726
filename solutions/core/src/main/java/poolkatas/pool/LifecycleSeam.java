package poolkatas.pool;

/** What {@link Lifecycle} may ask of the rest of the pool. A worker that wakes up asks {@code needsWorkers} again. */
interface LifecycleSeam extends SharedState {

    /** Interrupts every worker that is between tasks, and no other. */
    void wakeIdleWorkers();

    /** Interrupts one worker that is between tasks, if there is one. */
    void wakeOneIdleWorker();

    /** Interrupts every worker, whatever it is doing. */
    void interruptAllWorkers();

    /** The user's hook. It may throw. */
    void terminated();
}
