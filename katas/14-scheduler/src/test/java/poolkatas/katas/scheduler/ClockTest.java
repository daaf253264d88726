package poolkatas.katas.scheduler;

import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.pool.AbortPolicy;
import poolkatas.schedule.ScheduledPool;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

/**
 * The timing rules, exactly, on a clock that moves only when the test moves it. The delays are a few milliseconds
 * because a worker sleeps that long in real time before it reads the clock again.
 */
@Order(4)
@Tag(KataTest.OURS)
class ClockTest extends SchedulerFixture {

    private final AtomicLong clock = new AtomicLong(-123_456_789);
    private ScheduledPool pool;

    @BeforeEach
    void makePool() {
        pool = stoppedAtTheEnd(new ScheduledPool(1, factory, new AbortPolicy(), clock::get));
    }

    @Test
    @DisplayName("a task is due when the pool's clock says so, and no sooner (invariant 1)")
    void followsTheClock() {
        Task task = tasks.quick();
        ScheduledFuture<?> future = pool.schedule(task, 10, MILLISECONDS);

        pass(7);

        Waits.staysTrue("a task due at 10 ms does not run while the clock stands at 7", () -> task.starts() == 0);
        assertDueIn(3, future);
        pass(3);
        assertThat(task).ranOnce();
    }

    @Test
    @DisplayName("tasks run in the order they are due, and ties in the order they came (invariant 1)")
    void tiesKeepTheirOrder() {
        List<Task> dueAt5 = new ArrayList<>();
        List<Task> dueAt9 = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            dueAt9.add(scheduleQuick(9));
            dueAt5.add(scheduleQuick(5));
        }

        pass(9);

        Waits.untilEqual("the number of tasks run", 20, () -> tasks.started().size());
        assertThat(tasks.started())
                .as("the order of the runs")
                .containsExactlyElementsOf(
                        Stream.concat(dueAt5.stream(), dueAt9.stream()).toList());
    }

    @Test
    @DisplayName("a task due in seconds, hours or days goes behind one due now (invariant 1)")
    void distantTasksKeepTheirOrder() {
        ScheduledFuture<?> soon = pool.schedule(() -> {}, 5, MILLISECONDS);

        for (long seconds = 1; seconds < DAYS.toSeconds(1000); seconds *= 3) {
            assertThat(pool.schedule(() -> {}, seconds, SECONDS).compareTo(soon))
                    .as("a task due in %d s compared with one due in 5 ms", seconds)
                    .isPositive();
        }
    }

    @Test
    @DisplayName("the order holds when the clock wraps round (invariant 6)")
    void clockWrapsRound() {
        clock.set(Long.MAX_VALUE - MILLISECONDS.toNanos(7));
        Task afterTheWrap = scheduleQuick(10);
        Task beforeTheWrap = scheduleQuick(5);

        pass(5);
        assertThat(beforeTheWrap).ranOnce();
        assertThat(afterTheWrap.starts())
                .as("runs at 5 ms of the task due at 10")
                .isZero();

        pass(5);
        assertThat(afterTheWrap).ranOnce();
    }

    @Test
    @DisplayName("fixed rate: neither a late start nor a long run shifts the schedule (invariant 3)")
    void fixedRateKeepsItsSchedule() {
        Task takes3 = tasks.doing(() -> pass(3));
        ScheduledFuture<?> future = pool.scheduleAtFixedRate(takes3, 10, 10, MILLISECONDS);

        pass(12);

        awaitRequeued(takes3);
        assertDueIn(5, future); // It ran from 12 to 15, and the next run is due at 20.
    }

    @Test
    @DisplayName("fixed delay: the pause is counted from the end of the run (invariant 3)")
    void fixedDelayCountsFromTheEnd() {
        Task takes3 = tasks.doing(() -> pass(3));
        ScheduledFuture<?> future = pool.scheduleWithFixedDelay(takes3, 10, 10, MILLISECONDS);

        pass(12);

        awaitRequeued(takes3);
        assertDueIn(10, future); // It ran from 12 to 15, and the next run is due at 25.
    }

    @Test
    @DisplayName("after a stall, fixed rate makes up every missed run, and fixed delay none (invariant 3)")
    void missedRuns() {
        Task atRate = tasks.quick();
        Task withDelay = tasks.quick();
        ScheduledFuture<?> future = pool.scheduleAtFixedRate(atRate, 10, 10, MILLISECONDS);
        pool.scheduleWithFixedDelay(withDelay, 10, 10, MILLISECONDS);

        pass(45);

        resultOf(pool.submit(() -> {})); // Due at 45, so behind every run that was missed.
        assertThat(atRate.starts())
                .as("fixed-rate runs by 45 ms, with a period of 10")
                .isEqualTo(4);
        assertThat(withDelay.starts()).as("fixed-delay runs").isOne();
        assertDueIn(5, future);
    }

    private void pass(long millis) {
        clock.addAndGet(MILLISECONDS.toNanos(millis));
    }

    private Task scheduleQuick(long delayMillis) {
        Task task = tasks.quick();
        pool.schedule(task, delayMillis, MILLISECONDS);
        return task;
    }

    private void awaitRequeued(Task task) {
        task.awaitFinished();
        Waits.until(task + " is back in the queue", () -> pool.getQueue().size() == 1);
    }

    private static void assertDueIn(long millis, ScheduledFuture<?> future) {
        assertThat(future.getDelay(MILLISECONDS))
                .as("the milliseconds until the next run")
                .isEqualTo(millis);
    }
}
