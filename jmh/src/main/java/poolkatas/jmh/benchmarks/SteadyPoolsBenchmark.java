package poolkatas.jmh.benchmarks;

import java.util.concurrent.ExecutorService;
import org.openjdk.jmh.annotations.Param;
import poolkatas.jmh.load.CpuProfiler;
import poolkatas.jmh.work.Computation;
import poolkatas.jmh.work.Job;

/**
 * Under a steady load that leaves a pool mostly idle, how late is a task, and how much CPU does it cost?
 *
 * <p>This is where a pool that spins pays for its throughput.
 */
@SuppressWarnings("NullAway.Init")
public class SteadyPoolsBenchmark extends OpenLoop {

    @Param({"FAST_POOL", "JDK_ARRAY", "JDK_LINKED", "FORK_JOIN", "JBOSS", "JETTY"})
    public Contender pool;

    @Param("2")
    public int threads;

    @Param("20000")
    public int rate;

    @Override
    Job openJob() {
        Job work = Computation.aboutMicros(1);
        return () -> {
            work.run();
            CpuProfiler.count(1);
        };
    }

    @Override
    double tasksPerSecond() {
        return rate;
    }

    @Override
    ExecutorService newPool() {
        return pool.start(threads);
    }
}
