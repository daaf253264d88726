package poolkatas.jmh.benchmarks;

import org.openjdk.jmh.annotations.Param;
import poolkatas.jmh.work.Job;
import poolkatas.jmh.work.JobSpec;

/**
 * How many of the user's tasks a second can this many threads finish?
 *
 * <p>To sweep the sizes: {@code -p className=Job -p classPath=out -p threads=1,2,3,4}.
 */
@SuppressWarnings("NullAway.Init")
public class JobCapacityBenchmark extends ClosedLoop {

    @Param("400000")
    public long rounds;

    @Param("4500")
    public long waitMicros;

    @Param(JobSpec.NONE)
    public String className;

    @Param(JobSpec.NONE)
    public String classPath;

    @Override
    Job openJob() throws InterruptedException {
        return new JobSpec(rounds, waitMicros, className, classPath).job();
    }
}
