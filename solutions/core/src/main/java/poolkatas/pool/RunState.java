package poolkatas.pool;

/** The five states of a pool. It moves through them in this order only, and may skip SHUTDOWN or STOP. */
enum RunState {
    /** Accepts new tasks and runs queued ones. */
    RUNNING,
    /** Refuses new tasks, but still runs queued ones. */
    SHUTDOWN,
    /** Refuses new tasks, starts no queued one, and interrupts those that run. */
    STOP,
    /** No worker is left, and the {@code terminated()} hook is running. */
    TIDYING,
    /** The hook has returned. */
    TERMINATED;

    boolean isAtLeast(RunState other) {
        return compareTo(other) >= 0;
    }
}
