package poolkatas.pool;

/** Decides the fate of a task that a pool cannot take. It stands for the JDK's {@code RejectedExecutionHandler}. */
@FunctionalInterface
public interface RejectionPolicy {

    /**
     * Called inside {@code execute}, on the submitter's thread and with no lock held, when the pool is full, is shut
     * down, or can make no thread for a task that the queue refused. Whatever it throws reaches the submitter.
     */
    void rejectedExecution(Runnable task, ThreadPool pool);
}
