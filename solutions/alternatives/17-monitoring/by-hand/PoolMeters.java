package poolkatas.ops;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.util.concurrent.Executor;
import poolkatas.pool.RejectionPolicy;

/** Reads the clock itself, and records both times when the task has ended. */
public final class PoolMeters {

    private final MeterRegistry registry;
    private final Timer waited;
    private final Timer ran;
    private final Counter rejected;

    public PoolMeters(MeterRegistry registry, String poolName) {
        this.registry = registry;
        waited = Timer.builder("pool.wait").tag("pool", poolName).register(registry);
        ran = Timer.builder("pool.run").tag("pool", poolName).register(registry);
        rejected = Counter.builder("pool.rejected").tag("pool", poolName).register(registry);
    }

    public Executor timing(Executor pool) {
        return task -> {
            long submitted = now();
            pool.execute(() -> {
                long started = now();
                try {
                    task.run();
                } finally {
                    waited.record(started - submitted, NANOSECONDS);
                    ran.record(now() - started, NANOSECONDS);
                }
            });
        };
    }

    public RejectionPolicy counting(RejectionPolicy policy) {
        return (task, pool) -> {
            try {
                policy.rejectedExecution(task, pool);
            } finally {
                rejected.increment();
            }
        };
    }

    private long now() {
        return registry.config().clock().monotonicTime();
    }
}
