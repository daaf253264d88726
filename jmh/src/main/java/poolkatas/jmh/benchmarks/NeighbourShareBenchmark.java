package poolkatas.jmh.benchmarks;

import java.time.Duration;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import poolkatas.jmh.load.Pools;
import poolkatas.jmh.load.Saturation;

/**
 * How do two busy pools divide the cores?
 *
 * <p>By their numbers of threads. Scaling both by the same factor, 0.75 or any other, changes nothing.
 */
@SuppressWarnings("NullAway.Init")
public class NeighbourShareBenchmark extends Defaults {

    /** The results, in tasks a second. The main score is only how often the benchmark looked. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.OPERATIONS)
    public static class Counts {
        public long finished;
        public long neighbour;
        public long together;
    }

    @Param("2")
    public int threads;

    private Saturation load;

    @Setup
    public void start() throws InterruptedException {
        load = Saturation.start(Pools.fixed(threads), Neighbour.JOB, threads, Duration.ZERO);
    }

    @Benchmark
    public void saturated(Counts counts, Neighbour neighbour) throws InterruptedException {
        if (counts.finished == 0) {
            load.count();
            neighbour.count();
        }
        counts.finished += load.watch();
        counts.neighbour += neighbour.count();
        counts.together = counts.finished + counts.neighbour;
    }

    @TearDown
    public void stop() throws InterruptedException {
        load.stop();
    }
}
