package poolkatas.katas.firstpool;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.basics.FixedPool;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

/** Steps 1 and 2: run tasks, then run them on the same few threads. A thread for each task passes the first three. */
@Order(1)
class FixedPoolTest extends FixedPoolFixture {

    @Test
    @DisplayName("a task runs, on a thread that the factory made (invariant 1)")
    void runsATask() {
        FixedPool pool = fixedPool(2);

        Task task = submitQuick(pool);

        assertThat(task).ranOnce();
        assertThat(factory.made()).as("the threads that the factory made").contains(task.thread());
    }

    @Test
    @DisplayName("a pool of three runs three tasks side by side, and execute() waits for none (invariants 1 and 2)")
    void runsTasksSideBySide() {
        FixedPool pool = fixedPool(3);

        List<HeldTask> running = occupy(pool, 3);

        assertThat(running.stream().map(Task::thread))
                .as("the threads of three running tasks")
                .doesNotHaveDuplicates()
                .isSubsetOf(factory.made());
    }

    @Test
    @DisplayName("a pool with no threads, a null factory and a null task are refused at once")
    void refusesNonsense() {
        FixedPool pool = fixedPool(1);

        Call.of("new FixedPool(0, factory)", () -> fixedPool(0)).assertThrows(IllegalArgumentException.class);
        Call.of("new FixedPool(-1, factory)", () -> fixedPool(-1)).assertThrows(IllegalArgumentException.class);
        Call.of("new FixedPool(1, null)", () -> new FixedPool(1, null)).assertThrows(NullPointerException.class);
        Call.run("execute(null)", () -> pool.execute(null)).assertThrows(NullPointerException.class);

        assertThat(submitQuick(pool)).ranOnce();
    }

    @Test
    @DisplayName("twenty tasks, one after another, need no more than the pool's two threads (invariant 2)")
    void reusesItsThreads() {
        FixedPool pool = fixedPool(2);

        for (int i = 0; i < 20; i++) {
            assertThat(submitQuick(pool)).ranOnce();
        }

        assertThat(factory.made().size()).as("threads made by a pool of 2").isLessThanOrEqualTo(2);
    }

    @Test
    @DisplayName("when every thread is busy a task waits, and goes to the first that comes free (invariant 2)")
    void waitsForAFreeThread() {
        FixedPool pool = fixedPool(2);
        List<HeldTask> running = occupy(pool, 2);

        Task third = submitQuick(pool);
        Task fourth = submitQuick(pool);
        assertThat(third).hasNotStarted();
        running.get(1).finish();

        assertThat(third).ranOnce().ranOn(running.get(1).thread());
        assertThat(fourth).ranOnce().ranOn(running.get(1).thread());
    }

    @Test
    @DisplayName("waiting tasks start oldest first (invariant 2)")
    void startsOldestFirst() {
        FixedPool pool = fixedPool(1);
        HeldTask first = occupy(pool);
        Task second = submitQuick(pool);
        Task third = submitQuick(pool);
        Task fourth = submitQuick(pool);

        first.release();

        List.of(second, third, fourth).forEach(Task::awaitFinished);
        assertThat(tasks.started()).as("tasks, as they started").containsExactly(first, second, third, fourth);
    }

    @Test
    @DisplayName("any number of tasks may wait, even the same one many times (invariant 1)")
    void keepsEveryTask() {
        FixedPool pool = fixedPool(1);
        HeldTask first = occupy(pool);
        AtomicInteger runs = new AtomicInteger();
        Runnable count = runs::incrementAndGet;

        for (int i = 0; i < 20_000; i++) {
            pool.execute(count);
        }
        Task last = submitQuick(pool);
        first.release();

        assertThat(last).ranOnce();
        assertThat(runs.get()).as("runs of a task submitted 20,000 times").isEqualTo(20_000);
    }

    @Test
    @DisplayName("a burst of tasks wakes as many idle threads as it needs (invariant 3)")
    void wakesIdleThreads() {
        FixedPool pool = idlePool(3);
        List<HeldTask> burst = Stream.generate(tasks::held).limit(3).toList();

        burst.forEach(pool::execute);

        burst.forEach(Task::awaitStarted);
        assertThat(factory.made()).as("threads made by a pool of 3").hasSize(3);
    }

    @Test
    @DisplayName("an idle thread sleeps, and does not keep looking for work (invariant 3)")
    void idleThreadsSleep() {
        FixedPool pool = idlePool(2);

        Waits.noThreadPolls();

        assertThat(factory.alive()).as("threads of an idle pool of 2").hasSize(2);
        assertThat(submitQuick(pool)).ranOnce();
    }

    @Test
    @DisplayName("a task may submit another (invariant 1)")
    void tasksMaySubmit() {
        FixedPool pool = fixedPool(1);
        Task inner = tasks.quick();

        pool.execute(tasks.doing(() -> pool.execute(inner)));

        assertThat(inner).ranOnce();
    }

    @Test
    @DisplayName("execute() works on an interrupted thread, and leaves its flag alone (invariant 1)")
    void interruptedCallerIsServed() {
        FixedPool pool = fixedPool(1);
        Task task = tasks.quick();

        Call<Void> call = Call.run("execute() on an interrupted thread", () -> {
            Thread.currentThread().interrupt();
            pool.execute(task);
        });

        assertThat(task).ranOnce();
        assertThat(call.endedInterrupted()).as("the caller's interrupt flag").isTrue();
    }

    @Test
    @DisplayName("two pools share nothing (invariant 2)")
    void poolsAreIndependent() {
        FixedPool busy = fixedPool(1);
        occupy(busy);
        Task waiting = submitQuick(busy);

        assertThat(submitQuick(fixedPool(1))).ranOnce();

        assertThat(waiting).hasNotStarted();
    }

    @Test
    @DisplayName("the pool keeps no history: a task that ran a while ago can be garbage-collected (invariant 3)")
    void forgetsOldTasks() {
        FixedPool pool = idlePool(1);
        Reference<Runnable> old = submitUnshared(pool);

        assertThat(submitQuick(pool)).ranOnce();

        Waits.untilCollected("the last task but one", old);
    }

    private static Reference<Runnable> submitUnshared(FixedPool pool) {
        Runnable task = new AtomicInteger()::incrementAndGet;
        pool.execute(task);
        return new WeakReference<>(task);
    }
}
