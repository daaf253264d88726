package poolkatas.jmh.load;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import poolkatas.jmh.work.Daemons;
import poolkatas.pool.ThreadPool;

/** The pools that several benchmarks use. Their core threads are running before any measurement starts. */
public final class Pools {

    /** The number of threads that stands for "no pool: a virtual thread for each task". */
    public static final int VIRTUAL = 0;

    public static final int KEEP_ALIVE_SECONDS = 60;

    private Pools() {}

    /** The N of the sizing rules. The JVM works it out from a container's CPU limit where there is one. */
    public static int cores() {
        return Runtime.getRuntime().availableProcessors();
    }

    /** The JDK's pool on an unbounded queue, or its virtual threads for {@link #VIRTUAL}. */
    public static ExecutorService fixed(int threads) {
        return threads == VIRTUAL
                ? Executors.newVirtualThreadPerTaskExecutor()
                : jdk(threads, threads, new LinkedBlockingQueue<>(), new ThreadPoolExecutor.AbortPolicy());
    }

    /** This course's pool on an unbounded queue. */
    public static ThreadPool fixedThreadPool(int threads) {
        ThreadPool pool = new ThreadPool(threads, threads, 0, SECONDS, new LinkedBlockingQueue<>(), Daemons.FACTORY);
        pool.prestartAllCoreThreads();
        return pool;
    }

    public static ThreadPoolExecutor jdk(
            int core, int max, BlockingQueue<Runnable> queue, RejectedExecutionHandler policy) {
        return jdk(core, max, queue, Daemons.FACTORY, policy);
    }

    static ThreadPoolExecutor jdk(
            int core, int max, BlockingQueue<Runnable> queue, ThreadFactory factory, RejectedExecutionHandler policy) {
        ThreadPoolExecutor pool =
                new ThreadPoolExecutor(core, max, KEEP_ALIVE_SECONDS, SECONDS, queue, factory, policy);
        pool.prestartAllCoreThreads();
        return pool;
    }

    /** The JDK's pool, whose submitters wait for the queue to take a task, so that any kind of queue will do. */
    public static ExecutorService on(BlockingQueue<Runnable> queue, int threads) {
        return jdk(threads, threads, queue, (task, pool) -> {
            try {
                queue.put(task);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new RejectedExecutionException(e);
            }
        });
    }

    /** A queue of the given capacity; for none, a direct handoff. */
    public static BlockingQueue<Runnable> queue(int capacity) {
        return capacity == 0 ? new SynchronousQueue<>() : new LinkedBlockingQueue<>(capacity);
    }

    public static Executor threadPerTask() {
        return task -> Daemons.FACTORY.newThread(task).start();
    }
}
