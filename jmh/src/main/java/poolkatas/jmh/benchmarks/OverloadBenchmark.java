package poolkatas.jmh.benchmarks;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.ThreadPoolExecutor;
import org.openjdk.jmh.annotations.Param;
import poolkatas.jmh.load.Pools;
import poolkatas.jmh.work.Daemons;
import poolkatas.jmh.work.Job;
import poolkatas.jmh.work.Pause;
import poolkatas.pool.ThreadPool;
import poolkatas.pool.WaitPolicy;

/**
 * What does each rejection policy do when more arrives than the pool can finish?
 *
 * <p>A policy either loses tasks and keeps the rest prompt, or loses none and falls ever further behind. The tasks only
 * wait, so the pool's capacity is the same on every machine.
 */
@SuppressWarnings("NullAway.Init")
public class OverloadBenchmark extends OpenLoop {

    public static final int THREADS = 4;
    public static final int QUEUE = 32;
    public static final int TASK_MILLIS = 4;
    public static final int CAPACITY = THREADS * 1000 / TASK_MILLIS;

    private static final int WAIT_MILLIS = 100;

    /** The JDK's four, the course's {@link WaitPolicy}, and never rejecting at all. */
    public enum Policy {
        ABORT,
        DISCARD,
        DISCARD_OLDEST,
        CALLER_RUNS,
        WAIT,
        UNBOUNDED_QUEUE
    }

    @Param
    public Policy policy;

    @Param("200")
    public int percentOfCapacity;

    @Override
    Job openJob() {
        return new Pause(Duration.ofMillis(TASK_MILLIS));
    }

    @Override
    double tasksPerSecond() {
        return CAPACITY * percentOfCapacity / 100.0;
    }

    @Override
    ExecutorService newPool() {
        return switch (policy) {
            case ABORT -> bounded(new ThreadPoolExecutor.AbortPolicy());
            case DISCARD -> bounded(new ThreadPoolExecutor.DiscardPolicy());
            case DISCARD_OLDEST -> bounded(new ThreadPoolExecutor.DiscardOldestPolicy());
            case CALLER_RUNS -> bounded(new ThreadPoolExecutor.CallerRunsPolicy());
            case WAIT ->
                new ThreadPool(
                        THREADS,
                        THREADS,
                        0,
                        MILLISECONDS,
                        Pools.queue(QUEUE),
                        Daemons.FACTORY,
                        new WaitPolicy(WAIT_MILLIS, MILLISECONDS));
            case UNBOUNDED_QUEUE -> Pools.fixed(THREADS);
        };
    }

    private static ExecutorService bounded(RejectedExecutionHandler handler) {
        return Pools.jdk(THREADS, THREADS, Pools.queue(QUEUE), handler);
    }
}
