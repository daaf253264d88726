package poolkatas.jmh.benchmarks;

import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * The result of a {@code saturated} benchmark: JMH shows it as {@code :finished}, in tasks a second. The main score is
 * only how often the benchmark looked at the pool.
 */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.OPERATIONS)
public class Finished {

    /** JMH sets it to zero before each iteration. */
    public long finished;
}
