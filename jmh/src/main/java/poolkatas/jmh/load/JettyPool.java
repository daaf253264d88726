package poolkatas.jmh.load;

import java.util.List;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Jetty's pool, on its default queue, with as much of an {@code ExecutorService} as the benchmarks use. */
public final class JettyPool extends AbstractExecutorService {

    private final QueuedThreadPool pool;

    public JettyPool(int threads) {
        pool = new QueuedThreadPool(threads, threads);
        // Reserved threads serve only tryExecute, and would be missing from the threads that serve execute.
        pool.setReservedThreads(0);
        pool.setDaemon(true);
        LifeCycle.start(pool);
    }

    @Override
    public void execute(Runnable task) {
        pool.execute(task);
    }

    /** Waits for the backlog, which Jetty's own stop would drop. */
    @Override
    @SuppressWarnings("ThreadPriorityCheck") // The yield is a courtesy; the loop is right without it.
    public void shutdown() {
        while (pool.getQueueSize() > 0) {
            Thread.yield();
        }
        LifeCycle.stop(pool);
    }

    @Override
    public List<Runnable> shutdownNow() {
        LifeCycle.stop(pool);
        return List.of();
    }

    @Override
    public boolean isShutdown() {
        return !pool.isRunning();
    }

    @Override
    public boolean isTerminated() {
        return pool.isStopped();
    }

    /** Both shutdowns have already waited for the threads. */
    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) {
        return isTerminated();
    }
}
