package poolkatas.jmh.benchmarks;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import org.openjdk.jmh.annotations.Param;
import poolkatas.jmh.load.Pools;
import poolkatas.jmh.work.Job;
import poolkatas.jmh.work.JobSpec;

/**
 * Does a pool of this core size, max and queue length keep up with a rate, and how promptly?
 *
 * <p>The advisor tries its recommendation here. The task is the user's class, or so many rounds of hashing and a pause.
 */
@SuppressWarnings("NullAway.Init")
public class JobLatencyBenchmark extends OpenLoop {

    @Param("400000")
    public long rounds;

    @Param("4500")
    public long waitMicros;

    @Param(JobSpec.NONE)
    public String className;

    @Param(JobSpec.NONE)
    public String classPath;

    @Param("8")
    public int core;

    @Param("16")
    public int max;

    @Param("100")
    public int queue;

    @Param("1000")
    public double rate;

    @Override
    Job openJob() throws InterruptedException {
        return new JobSpec(rounds, waitMicros, className, classPath).job();
    }

    @Override
    double tasksPerSecond() {
        return rate;
    }

    @Override
    ExecutorService newPool() {
        return Pools.jdk(core, max, Pools.queue(queue), new ThreadPoolExecutor.AbortPolicy());
    }
}
