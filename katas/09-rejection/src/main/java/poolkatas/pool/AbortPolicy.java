package poolkatas.pool;

import java.util.concurrent.RejectedExecutionException;

/** Tells the submitter. This is the default, and the only stock policy that never loses a task in silence. */
public class AbortPolicy implements RejectionPolicy {

    /** Throws a {@link RejectedExecutionException} whose message describes the task and the pool. */
    @Override
    public void rejectedExecution(Runnable task, ThreadPool pool) {
        throw new UnsupportedOperationException("TODO: write AbortPolicy.rejectedExecution");
    }
}
