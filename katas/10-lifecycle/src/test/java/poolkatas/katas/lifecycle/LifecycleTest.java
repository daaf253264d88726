package poolkatas.katas.lifecycle;

import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.Waits.SHORT_MILLIS;

import java.util.List;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.pool.ThreadPool;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Planned;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

@Order(1)
class LifecycleTest extends PoolFixture {

    @Test
    @DisplayName("a running pool keeps its workers, with or without work (invariant 1)")
    void runningPoolNeedsWorkers() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());

        assertThat(pool.prestartCoreThread()).as("whether a worker was wanted").isTrue();

        Waits.untilAtRest();
        assertThat(submitQuick(pool)).ranOnce().ranOn(factory.made().get(0));
    }

    @Test
    @DisplayName("a running pool does not terminate when its last worker retires (invariant 4)")
    void runningPoolDoesNotTerminate() {
        ThreadPool pool = pool(0, 1, 1, new LinkedBlockingQueue<>());
        assertThat(pool).runs(tasks.quick());

        factory.awaitAlive(0);

        assertThat(pool).hasNotTerminated().runs(tasks.quick());
    }

    @Test
    @DisplayName("shutdown() terminates a pool that never had a worker (invariant 4)")
    void unusedPoolTerminates() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());

        pool.shutdown();

        assertThat(pool).terminates();
    }

    @Test
    @DisplayName("shutdown() returns at once, and new tasks are refused from then on (invariant 2)")
    void shutdownRefusesNewTasks() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        occupy(pool);

        Call.run("shutdown()", pool::shutdown).result();

        assertThat(pool).rejects(tasks.quick());
    }

    @Test
    @DisplayName("shutdown() lets a running task finish undisturbed (invariant 2)")
    void shutdownSparesRunningTask() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        HeldTask task = occupy(pool);

        pool.shutdown();
        assertThat(pool).hasNotTerminated();
        task.release();

        assertThat(pool).terminates();
        assertThat(task).ranOnce().wasNeverInterrupted();
    }

    @Test
    @DisplayName("shutdown() lets the backlog run (invariants 1 and 2)")
    void shutdownRunsTheBacklog() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        HeldTask running = occupy(pool);
        List<Task> backlog = List.of(submitQuick(pool), submitQuick(pool));

        pool.shutdown();
        running.release();

        backlog.forEach(task -> assertThat(task).ranOnce().wasNeverInterrupted());
        assertThat(pool).terminates();
    }

    @Test
    @DisplayName("shutdown() wakes idle workers, so that they leave (invariant 2)")
    void shutdownWakesIdleWorkers() {
        ThreadPool pool = pool(3, 3, new LinkedBlockingQueue<>());
        pool.prestartAllCoreThreads();
        Waits.untilAtRest();

        pool.shutdown();

        assertThat(pool).terminates();
        factory.awaitAlive(0);
    }

    @Test
    @DisplayName("a task may shut down its own pool (invariant 2)")
    void shutdownFromATask() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        Task task = tasks.doing(pool::shutdown);

        assertThat(pool).runs(task).terminates();

        assertThat(task).wasNeverInterrupted();
    }

    @Test
    @DisplayName("a backlog with no worker keeps the pool from terminating, until it is removed (invariant 4)")
    void backlogHoldsUpTermination() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        pool.setThreadFactory(worker -> null);
        Task stranded = submitQuick(pool);

        pool.shutdown();
        assertThat(pool).hasNotTerminated();
        pool.remove(stranded);

        assertThat(pool).terminates();
    }

    @Test
    @DisplayName("workers asleep on a backlog that vanishes are woken (invariant 5)")
    void sleepersAreWoken() {
        ThreadPool pool = pool(3, 3, new NothingIsDue());
        pool.prestartAllCoreThreads();
        Task notDue = submitQuick(pool);
        pool.shutdown();
        assertThat(pool).hasNotTerminated();

        pool.remove(notDue);

        assertThat(pool).terminates();
    }

    @Test
    @DisplayName("shutdownNow() interrupts running tasks (invariant 3)")
    void shutdownNowInterrupts() {
        ThreadPool pool = pool(3, 3, new LinkedBlockingQueue<>());
        List<HeldTask> running = occupy(pool, 2);
        pool.prestartCoreThread();

        pool.shutdownNow();

        running.forEach(task -> assertThat(task).wasInterrupted());
        assertThat(pool).terminates().rejects(tasks.quick());
    }

    @Test
    @DisplayName("shutdownNow() hands back the backlog, in order and unrun (invariant 3)")
    void shutdownNowHandsBackTheBacklog() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        occupy(pool);
        Task second = submitQuick(pool);
        Task third = submitQuick(pool);

        assertThat(pool.shutdownNow()).as("the tasks handed back").containsExactly(second, third);

        assertThat(pool).terminates();
        assertThat(second).hasNotStarted();
        assertThat(pool.shutdownNow()).as("the tasks handed back a second time").isEmpty();
    }

    @Test
    @DisplayName("that includes tasks that drainTo keeps back (invariant 3)")
    void shutdownNowHandsBackDelayedTasks() {
        ThreadPool pool = pool(0, 1, new NothingIsDue());
        Task notDue = submitQuick(pool);

        assertThat(pool.shutdownNow()).as("the tasks handed back").containsExactly(notDue);

        assertThat(pool.getQueue()).as("the queue").isEmpty();
    }

    @Test
    @DisplayName("shutdownNow() terminates a pool that has a backlog and no worker (invariant 4)")
    void shutdownNowWithoutWorkers() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        pool.setThreadFactory(worker -> null);
        submitQuick(pool);

        pool.shutdownNow();

        assertThat(pool).terminates();
    }

    @Test
    @DisplayName("a task that ignores the interrupt delays termination, but not shutdownNow() (invariants 3 and 4)")
    void stubbornTask() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        HeldTask stubborn = start(pool, tasks.stubborn());

        Call.of("shutdownNow()", pool::shutdownNow).result();

        assertThat(pool).hasNotTerminated();
        stubborn.release();
        assertThat(pool).terminates();
    }

    @Test
    @DisplayName("shutdownNow() after shutdown() still stops everything (invariant 6)")
    void escalates() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        HeldTask running = occupy(pool);
        Task backlog = submitQuick(pool);
        pool.shutdown();

        assertThat(pool.shutdownNow()).as("the tasks handed back").containsExactly(backlog);

        assertThat(running).wasInterrupted();
    }

    @Test
    @DisplayName("a stopped pool starts no queued task, and shutdown() does not change that (invariants 1 and 6)")
    void stopIsFinal() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        HeldTask running = start(pool, tasks.stubborn());
        pool.shutdownNow();
        Task late = tasks.quick();
        pool.getQueue().add(late);

        pool.shutdown();
        running.release();

        assertThat(pool).terminates();
        assertThat(late).hasNotStarted();
    }

    @Test
    @DisplayName("terminated() runs once, however often the pool is shut down (invariants 4 and 6)")
    void hookRunsOnce() {
        Task hook = tasks.quick();
        ThreadPool pool = poolWithHook(hook);

        pool.shutdown();
        pool.shutdownNow();
        pool.shutdown();

        assertThat(pool).terminates();
        assertThat(hook).ranOnce();
    }

    @Test
    @DisplayName("awaitTermination() says false when the time runs out, and no sooner (invariant 7)")
    void awaitTimesOut() throws InterruptedException {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        assertThat(pool.awaitTermination(0, MILLISECONDS))
                .as("a running pool, no wait")
                .isFalse();
        assertThat(pool.awaitTermination(1, NANOSECONDS))
                .as("a running pool, a tiny wait")
                .isFalse();
        assertThat(pool.awaitTermination(-1, DAYS))
                .as("a running pool, a negative wait")
                .isFalse();
        occupy(pool);
        pool.shutdown();
        long start = System.nanoTime();

        assertThat(pool.awaitTermination(SHORT_MILLIS, MILLISECONDS))
                .as("while a task runs")
                .isFalse();

        assertThat(NANOSECONDS.toMillis(System.nanoTime() - start))
                .as("milliseconds waited")
                .isGreaterThanOrEqualTo(SHORT_MILLIS);
    }

    @Test
    @DisplayName("termination releases every waiter, those that came before shutdown() too (invariant 7)")
    void releasesAllWaiters() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        HeldTask task = occupy(pool);
        Call<Boolean> early = waiter(pool);
        pool.shutdown();
        Call<Boolean> late = waiter(pool);
        Waits.noThreadPolls();

        task.release();

        assertThat(early.result()).as("the early waiter's answer").isTrue();
        assertThat(late.result()).as("the late waiter's answer").isTrue();
        assertThat(Call.of("a wait of zero", () -> pool.awaitTermination(0, DAYS))
                        .result())
                .as("the answer of a terminated pool")
                .isTrue();
    }

    @Test
    @DisplayName("a waiter can be interrupted (invariant 7)")
    void waitIsInterruptible() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());

        waiter(pool).interrupt().assertThrows(InterruptedException.class);
    }

    @Test
    @DisplayName("a pool that has terminated says so even to an interrupted caller (invariant 7)")
    void interruptedCallerNeedNotWait() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        pool.shutdown();
        assertThat(pool).terminates();

        Call<Boolean> caller = Call.of("awaitTermination() on an interrupted thread", () -> {
            Thread.currentThread().interrupt();
            return pool.awaitTermination(1, DAYS);
        });

        assertThat(caller.result()).as("the answer of a terminated pool").isTrue();
    }

    @Test
    @DisplayName("nobody hears of termination until terminated() has returned (invariants 4 and 7)")
    void hookComesFirst() {
        HeldTask hook = tasks.stubborn();
        ThreadPool pool = poolWithHook(hook);
        Call<Boolean> waiter = waiter(pool);

        Call.run("shutdown()", pool::shutdown);
        hook.awaitStarted();

        assertThat(pool).hasNotTerminated();
        waiter.assertStillBlocked();
        hook.release();
        assertThat(waiter.result()).as("the waiter's answer").isTrue();
    }

    @Test
    @DisplayName("terminated() may call the pool without running again (invariant 4)")
    void hookIsNotReentered() {
        AtomicReference<ThreadPool> pool = new AtomicReference<>();
        Task hook = tasks.doing(() -> pool.get().shutdownNow());
        pool.set(poolWithHook(hook));

        pool.get().shutdown();

        assertThat(hook).ranOnce();
        assertThat(pool.get()).terminates();
    }

    @Test
    @DisplayName("the pool terminates even if terminated() throws (invariant 4)")
    void hookThrows() {
        ThreadPool pool = poolWithHook(tasks.throwing(new Planned.Boom()));
        Call<Boolean> waiter = waiter(pool);

        Call.run("shutdown()", pool::shutdown).assertThrows(Planned.Boom.class);

        assertThat(pool).terminates();
        assertThat(waiter.result()).as("the waiter's answer").isTrue();
    }

    @Test
    @DisplayName("one pool's end is nothing to another (invariant 7)")
    void poolsAreIndependent() throws InterruptedException {
        ThreadPool ended = pool(1, 1, new LinkedBlockingQueue<>());
        ThreadPool other = pool(1, 1, new LinkedBlockingQueue<>());

        ended.shutdown();

        assertThat(other.awaitTermination(0, MILLISECONDS))
                .as("the other pool's answer")
                .isFalse();
        assertThat(other).runs(tasks.quick());
    }

    private static Call<Boolean> waiter(ThreadPool pool) {
        return Call.of("awaitTermination()", () -> pool.awaitTermination(Long.MAX_VALUE, DAYS))
                .awaitBlocked();
    }

    private ThreadPool poolWithHook(Runnable hook) {
        return new ThreadPool(1, 1, 0, MILLISECONDS, new LinkedBlockingQueue<>(), factory) {
            @Override
            protected void terminated() {
                hook.run();
            }
        };
    }
}
