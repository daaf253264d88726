package poolkatas.jmh.benchmarks;

import java.time.Duration;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import poolkatas.jmh.load.Pools;
import poolkatas.jmh.load.Saturation;
import poolkatas.jmh.work.Job;

/** The frame of the capacity benchmarks: a fixed pool that always has work. The result is {@link Finished}. */
@SuppressWarnings("NullAway.Init")
public abstract class ClosedLoop extends Defaults {

    /** 0 asks for virtual threads. */
    @Param("8")
    public int threads;

    /** Roughly how long a task takes. */
    @Param("5000")
    public long taskMicros;

    private Job job;
    private Saturation load;

    abstract Job openJob() throws Exception;

    int inFlight() {
        return threads;
    }

    @Setup
    public void start() throws Exception {
        job = openJob();
        load = Saturation.start(Pools.fixed(threads), job, inFlight(), Duration.ofNanos(taskMicros * 1000));
    }

    @Benchmark
    public void saturated(Finished tasks) throws InterruptedException {
        // JMH has only just started its clock, so what finished before now is not this iteration's.
        if (tasks.finished == 0) {
            load.count();
        }
        tasks.finished += load.watch();
    }

    @TearDown
    public void stop() throws InterruptedException {
        load.stop();
        job.close();
    }
}
