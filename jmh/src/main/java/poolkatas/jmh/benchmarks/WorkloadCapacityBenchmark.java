package poolkatas.jmh.benchmarks;

import java.io.IOException;
import org.openjdk.jmh.annotations.Param;
import poolkatas.jmh.load.Pools;
import poolkatas.jmh.work.Job;
import poolkatas.jmh.work.Workload;

/**
 * How many tasks a second can this many threads finish?
 *
 * <p>Throughput grows with the threads until the cores or the connections are all busy, and then stays level.
 */
@SuppressWarnings("NullAway.Init")
public class WorkloadCapacityBenchmark extends ClosedLoop {

    @Param
    public Workload workload;

    /** How many tasks are under way at once when there is no pool to limit them. */
    @Param("100")
    public int virtualThreads;

    @Override
    Job openJob() throws IOException {
        return workload.open();
    }

    @Override
    int inFlight() {
        return threads == Pools.VIRTUAL ? virtualThreads : threads;
    }
}
