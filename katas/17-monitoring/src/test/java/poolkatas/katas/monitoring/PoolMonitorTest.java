package poolkatas.katas.monitoring;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.ops.PoolMonitor;
import poolkatas.ops.PoolSample;
import poolkatas.pool.ThreadPool;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.ManualTimer;
import poolkatas.testkit.Planned;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Waits;

@Order(2)
class PoolMonitorTest extends PoolFixture {

    private static final Duration PERIOD = Duration.ofSeconds(10);

    private final ManualTimer timer = new ManualTimer();
    private final List<PoolSample> samples = new CopyOnWriteArrayList<>();
    private final List<Throwable> failures = new CopyOnWriteArrayList<>();

    @Test
    @DisplayName("the monitor reports at once and then in every period, on a saturated pool too (invariant 2)")
    void reportsLiveFigures() {
        ThreadPool pool = pool(2, 2, new ArrayBlockingQueue<>(3));
        List<HeldTask> running = occupy(pool, 2);
        for (int i = 0; i < 3; i++) {
            submitQuick(pool);
        }
        new PoolMonitor(pool, timer, PERIOD, samples::add, failures::add);

        timer.advance(Duration.ZERO);
        running.get(0).release();
        Waits.until("three queued tasks end", () -> pool.getCompletedTaskCount() == 4 && pool.getActiveCount() == 1);
        timer.advance(PERIOD);

        assertThat(samples)
                .as("the samples after one period")
                .containsExactly(new PoolSample(2, 2, 3, 0), new PoolSample(2, 1, 0, 4));
    }

    @Test
    @DisplayName("a slow sink does not make the samples drift (invariant 2)")
    void keepsItsRate() {
        List<Long> seconds = new ArrayList<>();
        monitor(sample -> {
            seconds.add(timer.elapsed().toSeconds());
            timer.spend(Duration.ofSeconds(3));
        });

        timer.advance(Duration.ofSeconds(35));

        assertThat(seconds).as("the seconds at which samples were taken").containsExactly(0L, 10L, 20L, 30L);
    }

    @Test
    @DisplayName("an exception from the sink is reported, and the samples go on (invariant 2)")
    void survivesAFailingSink() {
        Planned.Boom boom = new Planned.Boom();
        monitor(sample -> {
            throw boom;
        });

        timer.advance(PERIOD.multipliedBy(2));

        assertThat(failures).as("the failures of three samples").containsExactly(boom, boom, boom);
    }

    @Test
    @DisplayName("the samples go on even if reporting the failure fails (invariant 2)")
    void survivesAFailingHandler() {
        Runnable boom = tasks.throwing(new Planned.Boom());
        Consumer<PoolSample> sink = samples::add;
        new PoolMonitor(idlePool(), timer, PERIOD, sink.andThen(sample -> boom.run()), failure -> boom.run());

        timer.advance(PERIOD.multipliedBy(2));

        assertThat(samples).as("the samples of two periods").hasSize(3);
    }

    @Test
    @DisplayName("an Error ends the samples, but not in silence (invariant 2)")
    void reportsAnError() {
        Planned.Crash crash = new Planned.Crash();
        monitor(sample -> {
            throw crash;
        });

        timer.advance(PERIOD.multipliedBy(2));

        assertThat(failures).as("the failures reported in two periods").containsExactly(crash);
    }

    @Test
    @DisplayName("close() ends one monitor's samples, and leaves the timer to its other users (invariant 2)")
    void closeStopsOnlyItself() {
        List<PoolSample> others = new ArrayList<>();
        PoolMonitor monitor = monitor(samples::add);
        monitor(others::add);
        timer.advance(Duration.ZERO);

        monitor.close();
        timer.advance(PERIOD);

        assertThat(timer.isShutdown()).as("the shared timer is shut down").isFalse();
        assertThat(samples).as("the closed monitor's samples").hasSize(1);
        assertThat(others).as("the other monitor's samples").hasSize(2);
        assertThat(timer.pending()).as("tasks left on the timer").isEqualTo(1);
    }

    private PoolMonitor monitor(Consumer<PoolSample> sink) {
        return new PoolMonitor(idlePool(), timer, PERIOD, sink, failures::add);
    }

    private ThreadPool idlePool() {
        return pool(1, 1, new LinkedBlockingQueue<>());
    }
}
