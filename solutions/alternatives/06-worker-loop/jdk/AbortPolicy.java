package poolkatas.pool;

import java.util.concurrent.ThreadPoolExecutor;

/** The JDK's policy under our name. */
public class AbortPolicy extends ThreadPoolExecutor.AbortPolicy implements RejectionPolicy {

    @Override
    public void rejectedExecution(Runnable task, ThreadPool pool) {
        super.rejectedExecution(task, pool);
    }
}
