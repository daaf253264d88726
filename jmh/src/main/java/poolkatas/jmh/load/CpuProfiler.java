package poolkatas.jmh.load;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/**
 * Adds the CPU time of the whole process for each task, so that a pool cannot buy its score by spinning unseen:
 * {@code -prof poolkatas.jmh.load.CpuProfiler}. The submitters and the garbage collector are included.
 */
public final class CpuProfiler implements InternalProfiler {

    private static final LongAdder TASKS = new LongAdder();

    private final OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    private long nanosAtStart;

    /** A benchmark that wants the figure says how many tasks it has run. */
    public static void count(long tasks) {
        TASKS.add(tasks);
    }

    @Override
    public String getDescription() {
        return "CPU time of the process for each task";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        TASKS.reset();
        nanosAtStart = system.getProcessCpuTime();
    }

    @Override
    public List<ScalarResult> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        double micros = (system.getProcessCpuTime() - nanosAtStart) / 1e3;
        long tasks = TASKS.sum();
        return tasks == 0
                ? List.of()
                : List.of(new ScalarResult("cpu", micros / tasks, "us/op", AggregationPolicy.AVG));
    }
}
