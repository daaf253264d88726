package poolkatas.jmh.benchmarks;

import java.io.IOException;
import java.util.concurrent.ExecutorService;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import poolkatas.jmh.load.Batch;
import poolkatas.jmh.load.Pools;
import poolkatas.jmh.work.Job;
import poolkatas.jmh.work.Workload;

/**
 * How does throughput change with the size of the pool, and does this course's pool keep up with the JDK's?
 *
 * <p>The score is in tasks a second. CPU-bound work stops gaining at one thread for each core; IO-bound work gains far
 * beyond that. The two pools should tie.
 */
@SuppressWarnings("NullAway.Init")
public class PoolSizeBenchmark extends Defaults {

    private static final int TASKS = 96;

    /** Whose pool runs the tasks. */
    public enum Pool {
        REFERENCE,
        JDK
    }

    // JMH sorts its table by the parameters' names: kind, then pool, then threads.
    @Param({"CPU_BOUND", "IO_BOUND"})
    public Workload kind;

    @Param
    public Pool pool;

    @Param({"1", "2", "4", "8", "16", "32"})
    public int threads;

    private Job job;
    private ExecutorService executor;

    @Setup
    public void start() throws IOException {
        job = kind.open();
        executor = pool == Pool.JDK ? Pools.fixed(threads) : Pools.fixedThreadPool(threads);
    }

    @Benchmark
    @OperationsPerInvocation(TASKS)
    public void tasks() throws InterruptedException {
        Batch.run(executor, job, TASKS);
    }

    @TearDown
    public void stop() {
        executor.shutdown();
        job.close();
    }
}
