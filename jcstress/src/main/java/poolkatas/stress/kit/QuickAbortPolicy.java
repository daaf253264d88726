package poolkatas.stress.kit;

import java.util.concurrent.RejectedExecutionException;
import poolkatas.pool.RejectionPolicy;
import poolkatas.pool.ThreadPool;

/** Rejects with no message. The stock policy describes the pool, which would take longer than the race. */
public final class QuickAbortPolicy implements RejectionPolicy {

    @Override
    public void rejectedExecution(Runnable task, ThreadPool pool) {
        throw new RejectedExecutionException();
    }
}
