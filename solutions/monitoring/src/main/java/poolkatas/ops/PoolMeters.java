package poolkatas.ops;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.util.Objects;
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

    private final MeterRegistry registry;
    private final Timer waitTime;
    private final Timer runTime;
    private final Counter rejections;

    /** Registers the meters, with the name as the value of their tag. */
    public PoolMeters(MeterRegistry registry, String poolName) {
        this.registry = registry;
        // Now and not at first use: no alert can fire on the rise of a counter that did not exist before.
        waitTime = registry.timer("pool.wait", "pool", poolName);
        runTime = registry.timer("pool.run", "pool", poolName);
        rejections = registry.counter("pool.rejected", "pool", poolName);
    }

    /** An executor that passes each task on to the pool, and times it. What a task or the pool throws goes through. */
    public Executor timing(Executor pool) {
        return task -> {
            Objects.requireNonNull(task, "task");
            Timer.Sample waiting = Timer.start(registry);
            pool.execute(() -> {
                waiting.stop(waitTime);
                runTime.record(task);
            });
        };
    }

    /** A policy that counts each rejection, and otherwise does just what the given one does. */
    public RejectionPolicy counting(RejectionPolicy policy) {
        // In the policy, because most policies give the submitter no sign. First, because the others throw.
        return (task, pool) -> {
            rejections.increment();
            policy.rejectedExecution(task, pool);
        };
    }
}
