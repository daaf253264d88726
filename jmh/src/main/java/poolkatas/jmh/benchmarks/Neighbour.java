package poolkatas.jmh.benchmarks;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import poolkatas.jmh.load.Pools;
import poolkatas.jmh.load.Saturation;
import poolkatas.jmh.work.Computation;

/** Another pool on the same cores, with CPU-bound work that never runs out. */
@State(Scope.Benchmark)
public class Neighbour {

    /** What both pools run. */
    static final Computation JOB = Computation.aboutMicros(1000);

    /** 0 for no neighbour. */
    @Param("2")
    public int neighbourThreads;

    private @Nullable Saturation load;

    @Setup
    public void start() throws InterruptedException {
        if (neighbourThreads > 0) {
            load = Saturation.start(Pools.fixed(neighbourThreads), JOB, neighbourThreads, Duration.ZERO);
        }
    }

    /** How many tasks it has finished since the last count. */
    int count() {
        return load == null ? 0 : load.count();
    }

    @TearDown
    public void stop() throws InterruptedException {
        if (load != null) {
            load.stop();
        }
    }
}
