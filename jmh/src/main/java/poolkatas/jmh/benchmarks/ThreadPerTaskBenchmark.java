package poolkatas.jmh.benchmarks;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import poolkatas.jmh.load.Batch;
import poolkatas.jmh.load.Pools;
import poolkatas.jmh.work.Computation;

/**
 * What does it cost to start a thread for each task?
 *
 * <p>The score is in tasks a second. Starting a thread can take 100 microseconds, which swamps a short task and still
 * shows beside one of a millisecond.
 */
@SuppressWarnings("NullAway.Init")
public class ThreadPerTaskBenchmark extends Defaults {

    private static final int TASKS = 100;

    /** Where a task gets its thread. */
    public enum Runner {
        POOL,
        THREAD_PER_TASK,
        VIRTUAL_THREAD_PER_TASK
    }

    @Param({"POOL", "THREAD_PER_TASK"})
    public Runner runner;

    @Param({"1", "1000"})
    public int micros;

    private Computation job;
    private ExecutorService pool;
    private Executor executor;

    @Setup
    public void start() {
        job = Computation.aboutMicros(micros);
        pool = Pools.fixed(runner == Runner.VIRTUAL_THREAD_PER_TASK ? Pools.VIRTUAL : Pools.cores());
        executor = runner == Runner.THREAD_PER_TASK ? Pools.threadPerTask() : pool;
    }

    @Benchmark
    @OperationsPerInvocation(TASKS)
    public void tasks() throws InterruptedException {
        Batch.run(executor, job, TASKS);
    }

    @TearDown
    public void stop() {
        pool.shutdown();
    }
}
