package poolkatas.ops;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import poolkatas.pool.ThreadPool;

/** Reports a pool's figures at a fixed rate, and goes on when a report fails. */
public final class PoolMonitor implements AutoCloseable {

    private final Future<?> schedule;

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
        // At a fixed rate, so that a slow sink does not stretch the time between samples and falsify a rate.
        schedule = timer.scheduleAtFixedRate(() -> report(pool, sink, onFailure), 0, period.toNanos(), NANOSECONDS);
    }

    /** Ends the reports, and nothing else. */
    @Override
    public void close() {
        schedule.cancel(false);
    }

    private static void report(ThreadPool pool, Consumer<PoolSample> sink, Consumer<Throwable> onFailure) {
        try {
            sink.accept(sample(pool));
        } catch (Exception failure) {
            tell(onFailure, failure);
        } catch (Error fatal) {
            // The timer would put it in a future that nobody reads.
            tell(onFailure, fatal);
            throw fatal;
        }
    }

    private static PoolSample sample(ThreadPool pool) {
        return new PoolSample(
                pool.getPoolSize(), pool.getActiveCount(), pool.getQueue().size(), pool.getCompletedTaskCount());
    }

    private static void tell(Consumer<Throwable> onFailure, Throwable failure) {
        try {
            onFailure.accept(failure);
        } catch (RuntimeException alsoFailed) {
            System.getLogger(PoolMonitor.class.getName())
                    .log(System.Logger.Level.DEBUG, "Could not report " + failure, alsoFailed);
        }
    }
}
