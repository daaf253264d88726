package poolkatas.ops;

import io.micrometer.core.instrument.MeterRegistry;
import java.util.concurrent.Executor;
import poolkatas.pool.RejectionPolicy;

/**
 * Records in Micrometer what samples cannot show. Each meter has the tag {@code pool}, and is there, at zero, from the
 * start. Times come from the registry's clock.
 *
 * <ul>
 *   <li>{@code pool.wait}, a timer: from a task's submission to its start
 *   <li>{@code pool.run}, a timer: from its start to its end, normal or not
 *   <li>{@code pool.rejected}, a counter: tasks given to the rejection policy
 * </ul>
 */
public final class PoolMeters {

    /** Registers the meters, with the name as the value of their tag. */
    public PoolMeters(MeterRegistry registry, String poolName) {
        throw new UnsupportedOperationException("TODO: write the PoolMeters constructor");
    }

    /** An executor that passes each task on to the pool, and times it. What a task or the pool throws goes through. */
    public Executor timing(Executor pool) {
        throw new UnsupportedOperationException("TODO: write PoolMeters.timing");
    }

    /** A policy that counts each rejection, and otherwise does just what the given one does. */
    public RejectionPolicy counting(RejectionPolicy policy) {
        throw new UnsupportedOperationException("TODO: write PoolMeters.counting");
    }
}
