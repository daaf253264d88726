package poolkatas.jmh.benchmarks;

import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.IterationParams;
import poolkatas.jmh.load.Arrivals;
import poolkatas.jmh.load.OutcomeProfiler;
import poolkatas.jmh.work.Job;

/**
 * The frame of the latency benchmarks. An iteration feeds a new pool at a set rate for the iteration's time. The main
 * score is only how long that took, backlog included: the figures come from {@link OutcomeProfiler}.
 */
@SuppressWarnings("NullAway.Init")
public abstract class OpenLoop extends Defaults {

    private Job job;
    private Arrivals arrivals;

    abstract Job openJob() throws Exception;

    abstract double tasksPerSecond();

    abstract ExecutorService newPool();

    @Setup
    public void open() throws Exception {
        job = openJob();
        arrivals = new Arrivals(job, tasksPerSecond());
    }

    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    public void arrivals(IterationParams iteration) throws InterruptedException {
        Duration length = Duration.ofNanos(iteration.getTime().convertTo(TimeUnit.NANOSECONDS));
        OutcomeProfiler.publish(arrivals.feed(newPool(), length));
    }

    @TearDown
    public void close() {
        job.close();
    }
}
