package poolkatas.jmh.benchmarks;

import java.util.concurrent.ExecutorService;
import org.openjdk.jmh.annotations.Setup;
import poolkatas.jmh.load.Pools;
import poolkatas.jmh.work.Job;

/**
 * How much does a busy neighbour delay a pool that needs only a fifth of the cores?
 *
 * <p>The operating system shares cores among threads and knows nothing of pools, so the neighbour's size sets the
 * delay.
 */
public class NeighbourLatencyBenchmark extends OpenLoop {

    private static final int TASKS_PER_CORE_AND_SECOND = 200;

    @Setup
    public void runBeside(Neighbour neighbour) {
        // Asking for the neighbour is what makes JMH start and stop it.
    }

    @Override
    Job openJob() {
        return Neighbour.JOB;
    }

    @Override
    double tasksPerSecond() {
        return TASKS_PER_CORE_AND_SECOND * Pools.cores();
    }

    @Override
    ExecutorService newPool() {
        return Pools.fixed(Pools.cores());
    }
}
