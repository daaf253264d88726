package poolkatas.jmh.benchmarks;

import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor.AbortPolicy;
import org.jboss.threads.EnhancedQueueExecutor;
import poolkatas.course.Origin;
import poolkatas.fast.FastPool;
import poolkatas.jmh.load.JettyPool;
import poolkatas.jmh.load.Pools;
import poolkatas.jmh.work.Daemons;

/** The pools that {@link FastPool} is measured against, each at a fixed size and set up for independent tasks. */
public enum Contender {
    /** Needs the learner's classes ahead of this jar on the class path; {@code kata bench pools} sees to that. */
    YOURS,
    FAST_POOL,
    JDK_ARRAY,
    JDK_LINKED,
    FORK_JOIN,
    JBOSS,
    JETTY,
    VIRTUAL_THREADS;

    /** More than any of the benchmarks has waiting at once, so that none rejects. */
    private static final int CAPACITY = 8192;

    ExecutorService start(int threads) {
        return switch (this) {
            case YOURS -> fastPool(Origin.LEARNER, threads);
            case FAST_POOL -> fastPool(Origin.REFERENCE, threads);
            case JDK_ARRAY -> Pools.jdk(threads, threads, new ArrayBlockingQueue<>(CAPACITY), new AbortPolicy());
            case JDK_LINKED -> Pools.jdk(threads, threads, new LinkedBlockingQueue<>(CAPACITY), new AbortPolicy());
            // Asynchronous mode is the one meant for tasks that are never joined.
            case FORK_JOIN -> new ForkJoinPool(threads, ForkJoinPool.defaultForkJoinWorkerThreadFactory, null, true);
            case JBOSS -> jboss(threads);
            case JETTY -> new JettyPool(threads);
            case VIRTUAL_THREADS -> Pools.fixed(Pools.VIRTUAL);
        };
    }

    private static ExecutorService fastPool(Origin origin, int threads) {
        origin.check(Contender.class.getClassLoader(), List.of(FastPool.class.getName()));
        return new FastPool(threads, CAPACITY, Daemons.FACTORY);
    }

    // With no limit on its queue it need not count the tasks in it, which is its fastest setting.
    private static ExecutorService jboss(int threads) {
        EnhancedQueueExecutor pool = new EnhancedQueueExecutor.Builder()
                .setCorePoolSize(threads)
                .setMaximumPoolSize(threads)
                .setQueueLimited(false)
                .setRegisterMBean(false)
                .setThreadFactory(Daemons.FACTORY)
                .build();
        pool.prestartAllCoreThreads();
        return pool;
    }
}
