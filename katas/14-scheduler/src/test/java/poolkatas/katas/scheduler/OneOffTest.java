package poolkatas.katas.scheduler;

import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.Waits.LONG_MILLIS;
import static poolkatas.testkit.Waits.SHORT_MILLIS;

import java.util.concurrent.RunnableScheduledFuture;
import java.util.concurrent.ScheduledFuture;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.schedule.ScheduledPool;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

@Order(2)
class OneOffTest extends SchedulerFixture {

    @Test
    @DisplayName("a task runs once its delay has passed, and its future gives the result (invariant 1)")
    void runsAfterTheDelay() {
        ScheduledPool pool = scheduler(1);
        long start = System.nanoTime();

        ScheduledFuture<Long> ranAt = pool.schedule(System::nanoTime, SHORT_MILLIS, MILLISECONDS);

        assertThat(NANOSECONDS.toMillis(resultOf(ranAt) - start))
                .as("the milliseconds before the task ran")
                .isGreaterThanOrEqualTo(SHORT_MILLIS);
    }

    @Test
    @DisplayName("a far-off task waits in the queue, even on a pool that had no thread yet (invariant 1)")
    void firstTaskWaitsToo() {
        ScheduledPool pool = scheduler(2);
        Task task = tasks.quick();

        ScheduledFuture<?> future = pool.schedule(task, 60, MINUTES);

        assertThat(task).hasNotStarted();
        assertThat(pool.getQueue().size()).as("queued tasks").isOne();
        assertThat(future.getDelay(MINUTES)).as("getDelay(MINUTES)").isBetween(55L, 60L);
        assertThat(((RunnableScheduledFuture<?>) future).isPeriodic())
                .as("isPeriodic()")
                .isFalse();
    }

    @Test
    @DisplayName("tasks with no delay, or a negative one, run in the order they came (invariants 1 and 6)")
    void undelayedTasksKeepTheirOrder() {
        ScheduledPool pool = scheduler(1);
        HeldTask gate = occupy(pool);
        Task first = submitQuick(pool);
        Task second = tasks.quick();
        Task third = tasks.quick();
        pool.schedule(second, Long.MIN_VALUE, DAYS);
        pool.submit(third);

        gate.release();

        assertThat(third).ranOnce();
        assertThat(tasks.started()).as("the order of the runs").containsExactly(gate, first, second, third);
    }

    @Test
    @DisplayName("the longest delay neither runs at once nor holds up an overdue task (invariant 6)")
    void longestDelay() {
        ScheduledPool pool = scheduler(1);
        HeldTask gate = occupy(pool);
        Task overdue = submitQuick(pool);
        Task never = tasks.quick();
        Waits.untilAtRest();

        pool.schedule(never, Long.MAX_VALUE, DAYS);
        gate.release();

        assertThat(overdue).ranOnce();
        assertThat(never).hasNotStarted();
    }

    @Test
    @DisplayName("a future compares with any other Delayed by its delay (invariant 1)")
    void comparesWithStrangers() {
        ScheduledFuture<?> future = scheduler(1).schedule(() -> {}, LONG_MILLIS, MILLISECONDS);

        assertThat(future.compareTo(future)).as("compared with itself").isZero();
        assertThat(future.compareTo(new Timer("sooner", 0)))
                .as("compared with a sooner timer")
                .isPositive();
        assertThat(future.compareTo(new Timer("later", 2 * LONG_MILLIS)))
                .as("compared with a later one")
                .isNegative();
    }

    @Test
    @DisplayName("a slow task holds up neither scheduling nor the other workers (invariant 2)")
    void slowTaskHoldsUpNothing() {
        ScheduledPool pool = scheduler(2);
        occupy(pool);
        Task other = tasks.quick();

        Call.run("schedule()", () -> pool.schedule(other, SHORT_MILLIS, MILLISECONDS))
                .result();

        assertThat(other).ranOnce();
    }

    @Test
    @DisplayName("the pool grows to its core size and no further (invariant 2)")
    void growsToCoreSize() {
        ScheduledPool pool = scheduler(2);
        occupy(pool, 2);

        Task third = submitQuick(pool);

        assertThat(third).hasNotStarted();
        assertThat(factory.made()).as("the threads made").hasSize(2);
        assertThat(pool.getQueue().size())
                .as("queued tasks, with two running and one waiting")
                .isOne();
    }

    @Test
    @DisplayName("with core size zero, one worker stays until the task is due (invariant 2)")
    void coreSizeZero() {
        Task task = tasks.quick();

        scheduler(0).schedule(task, 2 * SHORT_MILLIS, MILLISECONDS);

        assertThat(task).ranOnce();
        factory.awaitAlive(0);
    }
}
