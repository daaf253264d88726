package poolkatas.jmh.benchmarks;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import poolkatas.jmh.load.Pools;
import poolkatas.jmh.work.Daemons;
import poolkatas.pool.CallerRunsPolicy;
import poolkatas.pool.ThreadPool;

/** Something that a kata builds, set in a pool that leans on it, and its twin in the JDK. */
public enum Part {
    THREAD_POOL,
    CALLER_RUNS;

    private static final int SHORT_QUEUE = 16;

    /** A pool, reduced to what every part's pool can do. */
    record Running(Executor executor, Runnable shutdown) {
        static Running of(ExecutorService pool) {
            return new Running(pool, pool::shutdown);
        }
    }

    Running ours(int threads) {
        return switch (this) {
            case THREAD_POOL -> Running.of(Pools.fixedThreadPool(threads));
            case CALLER_RUNS ->
                Running.of(new ThreadPool(
                        threads,
                        threads,
                        0,
                        SECONDS,
                        new ArrayBlockingQueue<>(SHORT_QUEUE),
                        Daemons.FACTORY,
                        new CallerRunsPolicy()));
        };
    }

    Running jdk(int threads) {
        return Running.of(
                switch (this) {
                    case THREAD_POOL -> Pools.fixed(threads);
                    case CALLER_RUNS ->
                        Pools.jdk(
                                threads,
                                threads,
                                new ArrayBlockingQueue<>(SHORT_QUEUE),
                                new ThreadPoolExecutor.CallerRunsPolicy());
                });
    }
}
