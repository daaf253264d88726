package poolkatas.pool;

import java.util.concurrent.Future;

/** Drops the new task, but leaves nobody waiting for it. */
public class CancelPolicy implements RejectionPolicy {

    /**
     * Returns without running the task. If the task is a {@link Future}, as those from {@code submit} are, cancels it.
     */
    @Override
    public void rejectedExecution(Runnable task, ThreadPool pool) {
        throw new UnsupportedOperationException("TODO: write CancelPolicy.rejectedExecution");
    }
}
