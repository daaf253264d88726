package poolkatas.pool;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The JDK's pool under our name. A test that it fails demands something that the JDK does not promise. */
public class ThreadPool extends ThreadPoolExecutor {

    public ThreadPool(
            int core, int max, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue, ThreadFactory factory) {
        super(core, max, keepAlive, unit, queue, factory);
    }

    public void setRejectedExecutionHandler(RejectionPolicy policy) {
        RejectedExecutionHandler handler = (task, pool) -> policy.rejectedExecution(task, this);
        setRejectedExecutionHandler(handler);
    }
}
