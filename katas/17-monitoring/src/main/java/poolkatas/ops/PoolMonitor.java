package poolkatas.ops;

import java.time.Duration;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import poolkatas.pool.ThreadPool;

/** Reports a pool's figures at a fixed rate, and goes on when a report fails. */
public final class PoolMonitor implements AutoCloseable {

    /**
     * Starts to report: at once, and then once in every period, counted from now.
     *
     * @param timer takes the samples; it must not be the watched pool, and may have other users
     * @param sink gets each sample
     * @param onFailure gets whatever the sink throws, and may itself throw. After an exception the reports go on. After
     *     an {@link Error} they end.
     */
    public PoolMonitor(
            ThreadPool pool,
            ScheduledExecutorService timer,
            Duration period,
            Consumer<PoolSample> sink,
            Consumer<Throwable> onFailure) {
        throw new UnsupportedOperationException("TODO: write the PoolMonitor constructor");
    }

    /** Ends the reports, and nothing else. */
    @Override
    public void close() {
        throw new UnsupportedOperationException("TODO: write PoolMonitor.close");
    }
}
