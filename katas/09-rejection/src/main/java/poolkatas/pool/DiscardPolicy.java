package poolkatas.pool;

/** Drops the new task and tells nobody. */
public class DiscardPolicy implements RejectionPolicy {

    /** Returns without running the task. */
    @Override
    public void rejectedExecution(Runnable task, ThreadPool pool) {
        throw new UnsupportedOperationException("TODO: write DiscardPolicy.rejectedExecution");
    }
}
