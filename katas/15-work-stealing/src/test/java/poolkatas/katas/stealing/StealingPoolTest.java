package poolkatas.katas.stealing;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static poolkatas.katas.stealing.Forks.doing;
import static poolkatas.katas.stealing.Forks.giving;
import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Supplier;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.stealing.ForkTask;
import poolkatas.stealing.StealingPool;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.Planned;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Stage;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

@Order(2)
class StealingPoolTest extends PoolFixture {

    @Test
    @DisplayName("a submitted task runs on a worker, and its submitter can join it (invariant 3)")
    void runsASubmittedTask() {
        StealingPool pool = stealingPool(2);

        Thread runner = resultOf(pool.submit(giving(Thread::currentThread)));

        assertThat(runner).as("the thread that ran the task").isNotEqualTo(Thread.currentThread());
    }

    @Test
    @DisplayName("a pool of no threads and a null task are refused at once (invariant 3)")
    void refusesBadArguments() {
        Call.run("new StealingPool(0, factory)", () -> stealingPool(0)).assertThrows(IllegalArgumentException.class);

        StealingPool pool = stealingPool(1);
        Call.run("submit(null)", () -> pool.submit(null)).assertThrows(NullPointerException.class);
    }

    @Test
    @DisplayName("a worker runs its own forks newest first, joined or not (invariant 3)")
    void runsOwnForksNewestFirst() {
        StealingPool pool = stealingPool(1);
        Task first = tasks.quick();
        Task second = tasks.quick();
        Task third = tasks.quick();

        pool.submit(doing(() -> fork(first, second, third)));

        assertThat(first).ranOnce();
        assertThat(tasks.started()).as("the order in which three forks ran").containsExactly(third, second, first);
    }

    @Test
    @DisplayName("a worker with nothing to do steals another's oldest task (invariant 3)")
    void stealsTheOldest() {
        StealingPool pool = stealingPool(2);
        HeldTask thief = begin(pool, tasks.held());
        HeldTask oldest = tasks.held();
        Task newest = tasks.quick();
        HeldTask owner = tasks.held();
        pool.submit(doing(() -> {
            fork(oldest, newest);
            owner.run();
        }));
        owner.awaitStarted();

        thief.release();

        assertThat(oldest).ranOn(thief.thread());
        assertThat(newest).hasNotStarted();
    }

    @Test
    @DisplayName("forks wake as many sleeping workers as they can keep busy (invariant 5)")
    void forksWakeSleepingWorkers() {
        StealingPool pool = stealingPool(4);
        HeldTask[] children = {tasks.held(), tasks.held(), tasks.held()};
        HeldTask parentStaysBusy = tasks.held();
        HeldTask parent = begin(pool, tasks.heldThen(() -> {
            fork(children);
            parentStaysBusy.run();
        }));
        Waits.untilAtRest();

        parent.release();

        Arrays.stream(children).forEach(Task::awaitStarted);
    }

    @Test
    @DisplayName("idle workers sleep, even after a task has interrupted its own thread (invariant 5)")
    void idleWorkersSleep() {
        StealingPool pool = stealingPool(1);

        resultOf(pool.submit(doing(() -> Thread.currentThread().interrupt())));

        Waits.noThreadPolls();
        assertThat(begin(pool, tasks.quick())).ranOnce();
    }

    @Test
    @Tag(KataTest.OURS)
    @DisplayName("an interrupt flag that one submitted task leaves set does not reach the next (invariant 3)")
    void interruptStaysWithItsTask() {
        StealingPool pool = stealingPool(1);
        HeldTask first = begin(pool, tasks.heldThen(() -> Thread.currentThread().interrupt()));
        Task next = tasks.quick();
        pool.submit(doing(next));

        first.release();

        assertThat(next).ranOnce().wasNeverInterrupted();
    }

    @Test
    @DisplayName("a recursive sum and a merge sort finish on one thread (invariant 4)")
    void recursionFinishesOnOneThread() {
        sumAndSort(stealingPool(1), () -> () -> {});
    }

    @Test
    @DisplayName("a recursive sum and a merge sort use both of two threads (invariants 3 and 4)")
    void recursionUsesBothThreads() {
        sumAndSort(stealingPool(2), () -> {
            Set<Thread> used = ConcurrentHashMap.newKeySet();
            return () -> {
                used.add(Thread.currentThread());
                Waits.until("a second thread reaches a leaf", () -> used.size() > 1);
            };
        });
    }

    @Test
    @DisplayName("a failure reaches whoever joins, and costs no worker (invariant 4)")
    void failureReachesTheJoiner() {
        StealingPool pool = stealingPool(1);
        Planned.Crash crash = new Planned.Crash();

        ForkTask<?> parent =
                pool.submit(doing(() -> doing(tasks.throwing(crash)).fork().join()));

        assertThat(Call.run("join()", parent::join).assertThrows(CompletionException.class))
                .as("what join() threw")
                .hasCause(crash);
        assertThat(begin(pool, tasks.quick())).ranOnce();
    }

    @Test
    @DisplayName("a joiner whose task was stolen sleeps, and wakes when it is done (invariants 4 and 5)")
    void joinerSleepsUntilTheThiefIsDone() {
        HeldTask stolen = tasks.held();
        ForkTask<?> parent = joinAfterTheft(stealingPool(2), stolen);

        Waits.noThreadPolls();
        assertThat(parent.isDone())
                .as("the parent is done while its child still runs")
                .isFalse();
        stolen.release();

        resultOf(parent);
    }

    @Test
    @Tag(KataTest.OURS)
    @DisplayName("a sleeping joiner wakes to steal, and no extra thread is made (invariants 4 and 5)")
    void joinerStealsWhileItWaits() {
        Task grandchild = tasks.quick();
        HeldTask thiefStaysBusy = tasks.held();
        HeldTask stolen = tasks.heldThen(() -> {
            fork(grandchild);
            thiefStaysBusy.run();
        });
        joinAfterTheft(stealingPool(2), stolen);
        Waits.untilAtRest();

        stolen.release();

        assertThat(grandchild).ranOnce();
        assertThat(factory.made())
                .as("the threads made for a pool of 2")
                .hasSize(2)
                .contains(grandchild.thread());
    }

    @Test
    @DisplayName("an unused pool terminates, and then refuses tasks (invariant 6)")
    void unusedPoolTerminates() {
        StealingPool pool = stealingPool(3);
        Waits.untilAtRest();

        pool.shutdown();

        assertTerminates(pool);
        Call.run("submit() after shutdown()", () -> pool.submit(doing(() -> {})))
                .assertThrows(RejectedExecutionException.class);
    }

    @Test
    @DisplayName("shutdown() lets running and waiting submissions finish undisturbed (invariant 6)")
    void shutdownFinishesAcceptedTasks() throws InterruptedException {
        StealingPool pool = stealingPool(1);
        HeldTask running = begin(pool, tasks.held());
        Task waiting = tasks.quick();
        pool.submit(doing(waiting));

        Call.run("shutdown()", pool::shutdown).result();

        assertThat(pool.awaitTermination(Waits.SHORT_MILLIS, MILLISECONDS))
                .as("awaitTermination() while a task runs")
                .isFalse();
        running.release();
        assertTerminates(pool);
        assertThat(running).wasNeverInterrupted();
        assertThat(waiting).ranOnce();
    }

    @Test
    @DisplayName("a task forked after shutdown() is still stolen (invariant 6)")
    void stealingGoesOnAfterShutdown() {
        StealingPool pool = stealingPool(2);
        Task child = tasks.quick();
        HeldTask parentStaysBusy = tasks.held();
        HeldTask parent = begin(pool, tasks.heldThen(() -> {
            fork(child);
            parentStaysBusy.run();
        }));
        pool.shutdown();
        Waits.untilAtRest();

        parent.release();

        assertThat(child).ranOnce();
        parentStaysBusy.release();
        assertTerminates(pool);
    }

    private StealingPool stealingPool(int threads) {
        StealingPool pool = new StealingPool(threads, factory);
        Stage.current().afterwards(pool::shutdown);
        return pool;
    }

    private static void sumAndSort(StealingPool pool, Supplier<Runnable> leafAction) {
        int[] numbers = new Random(15).ints(5_000).toArray();

        long sum = resultOf(pool.submit(giving(() -> Forks.sum(0, 100_000, leafAction.get()))));
        int[] sorted = resultOf(pool.submit(giving(() -> Forks.mergeSort(numbers, leafAction.get()))));

        assertThat(sum).as("the sum of 0 to 99,999").isEqualTo(4_999_950_000L);
        assertThat(sorted)
                .as("the sorted numbers")
                .isEqualTo(Arrays.stream(numbers).sorted().toArray());
    }

    /** Submits a parent that forks the child, and joins it only when another worker has it. */
    private static ForkTask<?> joinAfterTheft(StealingPool pool, Task child) {
        ForkTask<?> parent = pool.submit(doing(() -> {
            ForkTask<?> forked = doing(child).fork();
            child.awaitStarted();
            forked.join();
        }));
        child.awaitStarted();
        return parent;
    }

    private static <T extends Task> T begin(StealingPool pool, T task) {
        return start(body -> pool.submit(doing(body)), task);
    }

    private static void fork(Task... children) {
        Arrays.stream(children).forEach(child -> doing(child).fork());
    }

    private static <V> V resultOf(ForkTask<V> task) {
        Waits.until("the submitted task ends", task::isDone);
        return task.join();
    }

    private static void assertTerminates(StealingPool pool) {
        assertThat(Call.of("awaitTermination()", () -> pool.awaitTermination(Waits.LONG_MILLIS, MILLISECONDS))
                        .result())
                .as("awaitTermination() once no task is left")
                .isTrue();
    }
}
