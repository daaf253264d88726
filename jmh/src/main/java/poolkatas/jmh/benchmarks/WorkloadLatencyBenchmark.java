package poolkatas.jmh.benchmarks;

import java.io.IOException;
import java.util.concurrent.ExecutorService;
import org.openjdk.jmh.annotations.Param;
import poolkatas.jmh.load.Pools;
import poolkatas.jmh.work.Job;
import poolkatas.jmh.work.Workload;

/**
 * At a given rate, how long does a task take from its arrival to its end, with this many threads?
 *
 * <p>With barely enough threads, tasks wait in the queue. With far too many, they wait for a core instead.
 */
@SuppressWarnings("NullAway.Init")
public class WorkloadLatencyBenchmark extends OpenLoop {

    @Param
    public Workload workload;

    /** 0 asks for virtual threads. */
    @Param("8")
    public int threads;

    @Param("1000")
    public double rate;

    @Override
    Job openJob() throws IOException {
        return workload.open();
    }

    @Override
    double tasksPerSecond() {
        return rate;
    }

    @Override
    ExecutorService newPool() {
        return Pools.fixed(threads);
    }
}
