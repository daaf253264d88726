package poolkatas.katas.monitoring;

import static java.util.concurrent.TimeUnit.SECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.KataAssertions.catchThrowable;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.MockClock;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.simple.SimpleConfig;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.SynchronousQueue;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.ops.PoolMeters;
import poolkatas.pool.AbortPolicy;
import poolkatas.pool.CallerRunsPolicy;
import poolkatas.pool.ThreadPool;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Planned;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Waits;

@Order(3)
class PoolMetersTest extends PoolFixture {

    private final MockClock clock = new MockClock();
    private final MeterRegistry registry = new SimpleMeterRegistry(SimpleConfig.DEFAULT, clock);

    @Test
    @DisplayName("the meters are there from the start, tagged with the pool's name (invariant 3)")
    void registersMeters() {
        new PoolMeters(registry, "mail");

        assertThat(registry.getMeters())
                .as("the meters")
                .map(meter -> meter.getId().getName() + " of " + meter.getId().getTag("pool"))
                .contains("pool.wait of mail", "pool.run of mail", "pool.rejected of mail");
    }

    @Test
    @DisplayName("the time in the queue and the time running are kept apart (invariant 3)")
    void separatesWaitFromRun() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        Executor timed = new PoolMeters(registry, "mail").timing(pool);
        HeldTask ahead = occupy(pool);
        clock.addSeconds(100);

        timed.execute(() -> clock.addSeconds(2));
        clock.addSeconds(5);
        timed.execute(() -> clock.addSeconds(1));
        ahead.release();
        Waits.untilEqual("the number of completed tasks", 3L, pool::getCompletedTaskCount);

        assertRecorded("pool.wait", 2, 5 + 2);
        assertRecorded("pool.run", 2, 2 + 1);
    }

    @Test
    @DisplayName("a task that throws is timed too, and its failure goes through (invariant 3)")
    void timesAFailingTask() {
        Planned.Boom boom = new Planned.Boom();
        Executor timed = new PoolMeters(registry, "mail").timing(Runnable::run);

        Throwable thrown = catchThrowable(() -> timed.execute(() -> {
            clock.addSeconds(30);
            throw boom;
        }));

        assertThat(thrown).as("what came out of the task").isSameAs(boom);
        assertRecorded("pool.run", 1, 30);
    }

    @Test
    @DisplayName("a rejection is counted, and the policy still has its way (invariant 3)")
    void countsRejections() {
        PoolMeters meters = new PoolMeters(registry, "mail");
        ThreadPool pool = pool(1, 1, new SynchronousQueue<>());
        occupy(pool);

        pool.setRejectedExecutionHandler(meters.counting(new CallerRunsPolicy()));
        assertThat(submitQuick(pool)).ranOn(Thread.currentThread());
        pool.setRejectedExecutionHandler(meters.counting(new AbortPolicy()));
        Call.run("execute() on a full pool", () -> submitQuick(meters.timing(pool)))
                .assertThrows(RejectedExecutionException.class);

        assertThat(registry.counter("pool.rejected", "pool", "mail").count())
                .as("pool.rejected after one caller-runs and one abort")
                .isEqualTo(2);
        assertRecorded("pool.wait", 0, 0);
    }

    private void assertRecorded(String name, long tasks, double seconds) {
        Timer timer = registry.timer(name, "pool", "mail");
        assertThat(timer.count()).as("tasks recorded in " + name).isEqualTo(tasks);
        assertThat(timer.totalTime(SECONDS)).as("seconds recorded in " + name).isEqualTo(seconds);
    }
}
