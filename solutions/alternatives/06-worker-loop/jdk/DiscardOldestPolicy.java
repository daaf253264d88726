package poolkatas.pool;

import java.util.concurrent.ThreadPoolExecutor;

/** The JDK's policy under our name. */
public class DiscardOldestPolicy extends ThreadPoolExecutor.DiscardOldestPolicy implements RejectionPolicy {

    @Override
    public void rejectedExecution(Runnable task, ThreadPool pool) {
        super.rejectedExecution(task, pool);
    }
}
