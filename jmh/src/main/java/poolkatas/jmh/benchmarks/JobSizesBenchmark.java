package poolkatas.jmh.benchmarks;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;
import poolkatas.jmh.load.Sample;
import poolkatas.jmh.load.ShrinkingLoad;
import poolkatas.jmh.work.JobSpec;
import poolkatas.jmh.work.Pause;
import poolkatas.sizing.TaskProfile;

/**
 * How do a few pool sizes compare, when all are measured within a second of one another?
 *
 * <p>This is the advisor's question. The pool shrinks as it runs, so each iteration measures a size of its own. Read
 * {@code :rate}, {@code :atWork} and {@code :busyCores} for each iteration: the main score and JMH's sums mean nothing.
 */
@SuppressWarnings("NullAway.Init")
public class JobSizesBenchmark extends Defaults {

    /** An iteration's {@link Sample}. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Result {
        public double rate;
        public double atWork;
        public double atWorkVariance;
        public double busyCores;
    }

    @Param("400000")
    public long rounds;

    @Param("4500")
    public long waitMicros;

    @Param(JobSpec.NONE)
    public String className;

    @Param(JobSpec.NONE)
    public String classPath;

    /** The size for each iteration, from large to small, with spaces between. The last stays for any further ones. */
    @Param("16 8 4 2 1")
    public String sizes;

    /** Roughly how long a task computes, when it runs alone. */
    @Param("500000")
    public long computeNanos;

    /** And how long it waits. */
    @Param("4500000")
    public long waitingNanos;

    /** A rhythm in the task up to this slow, such as a quota's, does not sway the result. */
    @Param("30")
    public long rhythmMillis;

    private final Queue<Integer> sizesToCome = new ArrayDeque<>();
    private ShrinkingLoad load;

    @Setup
    public void start() throws InterruptedException {
        Arrays.stream(sizes.split(" ")).map(Integer::valueOf).forEach(sizesToCome::add);
        JobSpec spec = new JobSpec(rounds, waitMicros, className, classPath);
        TaskProfile task = new TaskProfile(Duration.ofNanos(computeNanos), Duration.ofNanos(waitingNanos));
        load = new ShrinkingLoad(spec.job(), task, Duration.ofMillis(rhythmMillis), sizesToCome.element());
    }

    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    public void shrinking(IterationParams iteration, Result result) throws InterruptedException {
        Duration time = Duration.ofNanos(iteration.getTime().convertTo(TimeUnit.NANOSECONDS));
        if (iteration.getType() == IterationType.WARMUP) {
            new Pause(time).run();
            return;
        }
        if (!sizesToCome.isEmpty()) {
            load.shrinkTo(sizesToCome.remove());
        }
        Sample sample = load.sample(time);
        result.rate = sample.rate();
        result.atWork = sample.headcount().mean();
        result.atWorkVariance = sample.headcount().variance();
        result.busyCores = sample.cpu().busyCores();
    }

    @TearDown
    public void stop() throws InterruptedException {
        load.stop();
    }
}
