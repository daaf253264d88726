package poolkatas.pool;

/** Makes the submitter do the work, which keeps it from submitting more for a while. */
public class CallerRunsPolicy implements RejectionPolicy {

    /** Runs the task here and now. If the pool is shut down, drops it instead. */
    @Override
    public void rejectedExecution(Runnable task, ThreadPool pool) {
        throw new UnsupportedOperationException("TODO: write CallerRunsPolicy.rejectedExecution");
    }
}
