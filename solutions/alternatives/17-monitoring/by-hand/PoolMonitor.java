package poolkatas.ops;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import poolkatas.pool.ThreadPool;

/** Takes the first sample in the constructor, and after an error cancels itself where the reference rethrows. */
public final class PoolMonitor implements AutoCloseable {

    private final CompletableFuture<Void> ended = new CompletableFuture<>();

    public PoolMonitor(
            ThreadPool pool,
            ScheduledExecutorService timer,
            Duration period,
            Consumer<PoolSample> sink,
            Consumer<Throwable> onFailure) {
        Runnable report = () -> {
            try {
                sink.accept(new PoolSample(
                        pool.getPoolSize(),
                        pool.getActiveCount(),
                        pool.getQueue().size(),
                        pool.getCompletedTaskCount()));
            } catch (Throwable failure) {
                if (failure instanceof Error) {
                    close();
                }
                // A future keeps what the handler throws to itself.
                new FutureTask<>(() -> onFailure.accept(failure), null).run();
            }
        };
        Future<?> schedule = timer.scheduleAtFixedRate(report, period.toNanos(), period.toNanos(), NANOSECONDS);
        ended.thenRun(() -> schedule.cancel(false));
        report.run();
    }

    @Override
    public void close() {
        ended.complete(null);
    }
}
