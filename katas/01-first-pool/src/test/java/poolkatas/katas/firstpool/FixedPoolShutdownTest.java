package poolkatas.katas.firstpool;

import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.basics.FixedPool;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Planned;
import poolkatas.testkit.Task;
import poolkatas.testkit.contract.Timeouts;

/** Steps 4 and 5: stop the pool, then wait for it to stop. */
@Order(3)
class FixedPoolShutdownTest extends FixedPoolFixture {

    @Test
    @DisplayName("shutdown() ends every idle thread (invariant 5)")
    void endsIdleThreads() {
        FixedPool pool = idlePool(3);

        pool.shutdown();

        factory.awaitAlive(0);
    }

    @Test
    @DisplayName("after shutdown() a new task is rejected, although a thread is still at work (invariant 5)")
    void rejectsNewTasks() {
        FixedPool pool = fixedPool(2);
        HeldTask running = occupy(pool);
        Task late = tasks.quick();

        pool.shutdown();

        Call.run("execute() after shutdown()", () -> pool.execute(late)).assertThrows(RejectedExecutionException.class);
        running.finish();
        factory.awaitAlive(0);
        Call.run("execute() once the threads have ended", () -> pool.execute(late))
                .assertThrows(RejectedExecutionException.class);
        assertThat(late).hasNotStarted();
    }

    @Test
    @DisplayName("shutdown() returns at once, and lets a running task finish undisturbed (invariant 5)")
    void sparesARunningTask() {
        FixedPool pool = fixedPool(2);
        HeldTask running = occupy(pool);

        Call.run("shutdown(), while a task is running,", pool::shutdown).result();
        running.release();

        assertThat(running).ranOnce().wasNeverInterrupted();
        factory.awaitAlive(0);
    }

    @Test
    @DisplayName("tasks that were waiting at shutdown() still run, undisturbed (invariant 5)")
    void finishesTheBacklog() {
        FixedPool pool = fixedPool(2);
        List<HeldTask> running = occupy(pool, 2);
        List<Task> waiting = List.of(submitQuick(pool), submitQuick(pool), submitQuick(pool));

        pool.shutdown();
        running.forEach(HeldTask::release);

        waiting.forEach(task -> assertThat(task).ranOnce().wasNeverInterrupted());
        factory.awaitAlive(0);
    }

    @Test
    @DisplayName("they run even if a task ahead of them throws after shutdown() (invariants 4 and 5)")
    void finishesTheBacklogAfterAFailure() {
        FixedPool pool = fixedPool(1);
        HeldTask failing = start(pool, tasks.heldThenThrowing(new Planned.Boom()));
        Task waiting = submitQuick(pool);

        pool.shutdown();
        failing.release();

        assertThat(waiting).ranOnce();
        factory.awaitAlive(0);
    }

    @Test
    @DisplayName("a task may shut down its own pool (invariant 5)")
    void taskMayShutDown() {
        FixedPool pool = fixedPool(2);
        Task closer = tasks.doing(pool::shutdown);

        pool.execute(closer);

        assertThat(closer).ranOnce().wasNeverInterrupted();
        factory.awaitAlive(0);
    }

    @Test
    @DisplayName("shutdown() works on an interrupted thread, and leaves its flag alone (invariant 5)")
    void interruptedCallerMayShutDown() {
        FixedPool pool = idlePool(2);

        Call<Void> call = Call.run("shutdown() on an interrupted thread", () -> {
            Thread.currentThread().interrupt();
            pool.shutdown();
        });

        factory.awaitAlive(0);
        assertThat(call.endedInterrupted()).as("the caller's interrupt flag").isTrue();
    }

    @Test
    @DisplayName("shutting down one pool leaves another running (invariant 5)")
    void otherPoolsRunOn() {
        FixedPool other = idlePool(1);

        fixedPool(1).shutdown();

        assertThat(submitQuick(other)).ranOnce();
    }

    @Test
    @DisplayName("awaitTermination() waits for the last task, and then says true (invariant 6)")
    void awaitsTheLastTask() {
        FixedPool pool = fixedPool(3);
        List<HeldTask> running = occupy(pool, 3);
        pool.shutdown();
        Call<Boolean> waiter = awaitTermination(pool).awaitBlocked();

        running.get(0).finish();
        running.get(2).finish();
        waiter.assertStillBlocked();
        running.get(1).finish();

        assertTerminated(waiter);
    }

    @Test
    @DisplayName("awaitTermination() says false when its time is over, and not before (invariant 6)")
    void awaitGivesUp() {
        FixedPool pool = fixedPool(1);
        occupy(pool);
        pool.shutdown();

        timeouts(pool).assertWaitsThenGives(false);
        timeouts(pool).assertNextToNothingGives(false);
    }

    @Test
    @DisplayName("a pool that was not shut down has not terminated, however idle (invariant 6)")
    void idleIsNotTerminated() {
        timeouts(fixedPool(1)).assertWaitsThenGives(false);
        timeouts(idlePool(1)).assertNextToNothingGives(false);
    }

    @Test
    @DisplayName("a pool that was never used terminates too (invariant 6)")
    void unusedPoolTerminates() {
        FixedPool pool = fixedPool(2);
        Call<Boolean> waiter = awaitTermination(pool).awaitBlocked();

        pool.shutdown();

        assertTerminated(waiter);
    }

    @Test
    @DisplayName("so does one whose last task throws (invariants 4 and 6)")
    void terminatesAfterAFailure() {
        FixedPool pool = fixedPool(1);
        HeldTask failing = start(pool, tasks.heldThenThrowing(new Planned.Boom()));
        pool.shutdown();

        failing.release();

        assertTerminated(awaitTermination(pool));
    }

    @Test
    @DisplayName("callers may wait as long as they like, in nobody's way, and all learn of the end (invariant 6)")
    void everyWaiterLearnsOfTheEnd() {
        FixedPool pool = fixedPool(1);
        List<Call<?>> waiters = timeouts(pool).startEndless();

        assertThat(submitQuick(pool)).ranOnce();
        waiters.forEach(Call::assertStillBlocked);
        assertThat(submitQuick(pool)).ranOnce();
        pool.shutdown();

        waiters.forEach(FixedPoolShutdownTest::assertTerminated);
    }

    @Test
    @DisplayName("an interrupt ends awaitTermination() with an exception (invariant 6)")
    void interruptEndsTheWait() {
        FixedPool pool = fixedPool(1);
        HeldTask running = occupy(pool);
        pool.shutdown();

        awaitTermination(pool).awaitBlocked().interrupt().assertThrows(InterruptedException.class);

        running.release();
        assertThat(running).ranOnce().wasNeverInterrupted();
    }

    @Test
    @DisplayName("a second shutdown() changes nothing, before the end or after it (invariants 5 and 6)")
    void terminatedForGood() throws InterruptedException {
        FixedPool pool = fixedPool(2);
        HeldTask running = occupy(pool);
        pool.shutdown();
        pool.shutdown();
        Call<Boolean> waiter = awaitTermination(pool).awaitBlocked().assertStillBlocked();
        running.finish();
        assertTerminated(waiter);

        pool.shutdown();

        assertThat(pool.awaitTermination(0, SECONDS))
                .as("awaitTermination(0, SECONDS) on a terminated pool")
                .isTrue();
        assertThat(running).wasNeverInterrupted();
    }

    private static Call<Boolean> awaitTermination(FixedPool pool) {
        return Call.of("awaitTermination(1, HOURS)", () -> pool.awaitTermination(1, HOURS));
    }

    private static Timeouts timeouts(FixedPool pool) {
        return new Timeouts("awaitTermination(%s)", pool::awaitTermination);
    }

    private static void assertTerminated(Call<?> waiter) {
        assertThat((Object) waiter.result())
                .as("awaitTermination() once the last task has finished")
                .isEqualTo(true);
    }
}
