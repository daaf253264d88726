package poolkatas.testkit.contract;

import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.Waits.SHORT_MILLIS;

import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Planned;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

/** The second part of {@link ExecutorServiceContract}: how a pool ends. */
public abstract class ShutdownContract extends ExecuteContract {

    protected ShutdownContract() {}

    @Test
    @DisplayName("a pool that nobody has shut down is not terminated, even with nothing to do (invariant 7)")
    void runsUntilShutDown() {
        ExecutorService pool = fixed(1, ROOMY);
        assertThat(pool).hasNotTerminated();

        assertThat(pool).runs(tasks.quick()).hasNotTerminated();

        assertThat(pool.isShutdown()).as("isShutdown()").isFalse();
    }

    @Test
    @DisplayName("a pool that never had a task terminates on shutdown() (invariant 7)")
    void unusedPoolTerminates() {
        ExecutorService pool = fixed(2, ROOMY);

        pool.shutdown();

        assertThat(pool).terminates().rejects(tasks.quick());
        assertThat(pool.isShutdown()).as("isShutdown() of a terminated pool").isTrue();
    }

    @Test
    @DisplayName("shutdown() ends every idle worker (invariant 5)")
    void shutdownEndsIdleWorkers() {
        ExecutorService pool = fixed(3, 1);
        occupy(pool, 3).forEach(HeldTask::finish);
        Waits.untilAtRest();

        pool.shutdown();

        assertThat(pool).terminates();
        factory.awaitAlive(0);
    }

    @Test
    @DisplayName("shutdown() lets a running task finish undisturbed, and does not wait for it (invariant 5)")
    void shutdownSparesRunningTask() {
        ExecutorService pool = fixed(2, ROOMY);
        HeldTask running = occupy(pool);
        occupy(pool).finish();
        Waits.untilAtRest();

        Call.run("shutdown()", pool::shutdown).result();

        assertThat(pool.isShutdown()).as("isShutdown()").isTrue();
        assertThat(pool).hasNotTerminated();
        running.release();
        assertThat(running).ranOnce().wasNeverInterrupted();
        assertThat(pool).terminates();
    }

    @Test
    @DisplayName("after shutdown() a task is rejected, though there is room (invariant 5)")
    void rejectsAfterShutdown() {
        ExecutorService pool = fixed(2, ROOMY);
        HeldTask running = occupy(pool);
        pool.shutdown();
        Task late = tasks.quick();

        assertThat(pool).rejects(late);

        running.release();
        assertThat(pool).terminates();
        assertThat(late).hasNotStarted();
    }

    @Test
    @DisplayName("after shutdown() a full queue is still worked off, undisturbed (invariant 5)")
    void shutdownRunsTheBacklog() {
        ExecutorService pool = fixed(2, 3);
        List<HeldTask> running = occupy(pool, 2);
        List<Task> backlog = List.of(submitQuick(pool), submitQuick(pool), submitQuick(pool));

        Call.run("shutdown() with a full queue", pool::shutdown).result();
        assertThat(pool).rejects(tasks.quick());
        running.forEach(HeldTask::release);

        backlog.forEach(task -> assertThat(task).ranOnce().wasNeverInterrupted());
        assertThat(pool).terminates();
        factory.awaitAlive(0);
    }

    @Test
    @DisplayName("a task that fails after shutdown() strands no task behind it (invariants 3 and 5)")
    void backlogOutlivesAFailure() {
        ExecutorService pool = fixed(1, ROOMY);
        HeldTask fatal = start(pool, tasks.heldThenThrowing(new Planned.Crash()));
        Task backlog = submitQuick(pool);
        pool.shutdown();

        fatal.release();

        assertThat(backlog).ranOnce();
        assertThat(pool).terminates();
    }

    @Test
    @DisplayName("a pool whose very last task fails still terminates (invariants 3 and 7)")
    void terminatesAfterAFailure() {
        ExecutorService pool = fixed(1, ROOMY);
        HeldTask fatal = start(pool, tasks.heldThenThrowing(new Planned.Boom()));
        pool.shutdown();

        fatal.release();

        assertThat(pool).terminates();
        factory.awaitAlive(0);
    }

    @Test
    @DisplayName("a task may shut down its own pool, and is not interrupted for it (invariant 5)")
    void taskShutsDownItsPool() {
        ExecutorService pool = fixed(1, ROOMY);
        Task closer = tasks.doing(pool::shutdown);

        assertThat(pool).runs(closer).terminates();

        assertThat(closer).wasNeverInterrupted();
    }

    @Test
    @DisplayName("one pool's shutdown is nothing to another pool (invariant 5)")
    void poolsAreIndependent() {
        ExecutorService closed = fixed(1, ROOMY);
        ExecutorService other = fixed(1, ROOMY);
        HeldTask running = occupy(other);
        assertThat(closed).runs(tasks.quick());

        closed.shutdown();

        assertThat(closed).terminates();
        running.finish();
        assertThat(other).runs(tasks.quick());
    }

    @Test
    @DisplayName("shutdownNow() ends idle workers, or a pool that has none (invariant 6)")
    void shutdownNowEndsAnIdlePool() {
        ExecutorService unused = fixed(2, ROOMY);
        ExecutorService idle = fixed(2, ROOMY);
        occupy(idle, 2).forEach(HeldTask::finish);
        Waits.untilAtRest();

        for (ExecutorService pool : List.of(unused, idle)) {
            assertThat(pool.shutdownNow()).as("the tasks handed back").isEmpty();
            assertThat(pool).terminates().rejects(tasks.quick());
        }

        factory.awaitAlive(0);
    }

    @Test
    @DisplayName("shutdownNow() interrupts every running task (invariant 6)")
    void shutdownNowInterrupts() {
        ExecutorService pool = fixed(2, ROOMY);
        List<HeldTask> running = occupy(pool, 2);

        pool.shutdownNow();

        running.forEach(task -> assertThat(task).wasInterrupted());
        assertThat(pool).terminates();
    }

    @Test
    @DisplayName("shutdownNow() hands back the waiting tasks, in order, and none of them runs (invariant 6)")
    void shutdownNowHandsBackTheBacklog() {
        ExecutorService pool = fixed(1, 3);
        HeldTask running = start(pool, tasks.stubborn());
        List<Task> backlog = List.of(submitQuick(pool), submitQuick(pool), submitQuick(pool));

        List<Runnable> handedBack = Call.of("shutdownNow()", pool::shutdownNow).result();

        assertThat(handedBack).as("the tasks handed back").containsExactlyElementsOf(backlog);
        assertThat(pool.shutdownNow()).as("what a second call hands back").isEmpty();
        running.release();
        assertThat(pool).terminates();
        backlog.forEach(task -> assertThat(task).hasNotStarted());
    }

    @Test
    @DisplayName("a task that ignores the interrupt runs to its end, and termination waits (invariants 6 and 7)")
    void terminationWaitsForAStubbornTask() {
        ExecutorService pool = fixed(1, ROOMY);
        HeldTask stubborn = start(pool, tasks.stubborn());

        Call.of("shutdownNow()", pool::shutdownNow).result();

        assertThat(stubborn).wasInterrupted();
        assertThat(pool).rejects(tasks.quick()).hasNotTerminated();
        assertThat(pool.isShutdown()).as("isShutdown()").isTrue();
        stubborn.finish();
        assertThat(pool).terminates();
    }

    @Test
    @DisplayName("shutdownNow() still does its work after shutdown() (invariant 6)")
    void shutdownNowAfterShutdown() {
        ExecutorService pool = fixed(1, ROOMY);
        HeldTask running = occupy(pool);
        Task waiting = submitQuick(pool);
        pool.shutdown();

        assertThat(pool.shutdownNow()).as("the tasks handed back").containsExactly(waiting);

        assertThat(running).wasInterrupted();
        assertThat(pool).terminates();
    }

    @Test
    @DisplayName("a task may call shutdownNow() on its own pool, and is interrupted like any other (invariant 6)")
    void taskStopsItsPool() {
        ExecutorService pool = fixed(1, ROOMY);
        Task stopper = tasks.doing(pool::shutdownNow);

        assertThat(pool).runs(stopper).terminates();

        assertThat(stopper).wasInterrupted();
    }

    @Test
    @DisplayName("a terminated pool stays terminated, whatever is called next (invariant 7)")
    void terminationIsFinal() {
        ExecutorService pool = fixed(1, ROOMY);
        assertThat(pool).runs(tasks.quick());
        pool.shutdownNow();
        assertThat(pool).terminates();

        pool.shutdown();
        assertThat(pool.isTerminated()).as("isTerminated() after shutdown()").isTrue();
        pool.shutdownNow();
        assertThat(pool.isTerminated()).as("isTerminated() after shutdownNow()").isTrue();
    }

    @Test
    @DisplayName("awaitTermination() sleeps until the last task ends, and then tells every waiter (invariant 7)")
    void awaitWakesEveryWaiter() {
        ExecutorService pool = fixed(1, ROOMY);
        HeldTask running = occupy(pool);
        pool.shutdown();
        List<Call<Boolean>> waiters = List.of(
                await(pool, 1, HOURS).awaitBlocked(),
                await(pool, Long.MAX_VALUE, NANOSECONDS).awaitBlocked(),
                await(pool, Long.MAX_VALUE, DAYS).awaitBlocked());
        Waits.noThreadPolls();
        waiters.forEach(Call::assertStillBlocked);

        running.release();

        for (Call<Boolean> waiter : waiters) {
            assertThat(waiter.result()).as("awaitTermination()").isTrue();
        }
        assertThat(await(pool, 0, SECONDS).result())
                .as("awaitTermination(0, SECONDS) on a terminated pool")
                .isTrue();
    }

    @Test
    @DisplayName("awaitTermination() answers false when its time is up, and no sooner (invariant 7)")
    void awaitTimesOut() {
        ExecutorService pool = fixed(1, ROOMY);
        occupy(pool);
        pool.shutdown();

        for (long nanos : new long[] {MILLISECONDS.toNanos(SHORT_MILLIS), 1, 0, -1, Long.MIN_VALUE}) {
            long start = System.nanoTime();
            assertThat(await(pool, nanos, NANOSECONDS).result())
                    .as("awaitTermination() for %d ns while a task runs", nanos)
                    .isFalse();
            // Half, because a platform's timer may round a wait down.
            assertThat(System.nanoTime() - start).as("nanoseconds waited").isGreaterThanOrEqualTo(nanos / 2);
        }
    }

    @Test
    @DisplayName("awaitTermination() may start before the shutdown, and holds up nobody (invariant 7)")
    void awaitHoldsUpNobody() {
        ExecutorService pool = fixed(1, ROOMY);
        Call<Boolean> waiter = await(pool, 1, HOURS).awaitBlocked();

        assertThat(pool).runs(tasks.quick());
        waiter.assertStillBlocked();
        pool.shutdown();

        assertThat(waiter.result()).as("awaitTermination()").isTrue();
    }

    @Test
    @DisplayName("awaitTermination() can be interrupted, which does nothing to the pool (invariant 7)")
    void awaitIsInterruptible() {
        ExecutorService pool = fixed(1, ROOMY);
        HeldTask running = occupy(pool);
        pool.shutdown();

        await(pool, 1, HOURS).awaitBlocked().interrupt().assertThrows(InterruptedException.class);

        running.finish();
        assertThat(running).wasNeverInterrupted();
        assertThat(pool).terminates();
    }

    private static Call<Boolean> await(ExecutorService pool, long timeout, TimeUnit unit) {
        return Call.of("awaitTermination(" + timeout + ", " + unit + ")", () -> pool.awaitTermination(timeout, unit));
    }
}
