package poolkatas.katas.workerloop;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.Waits.LONG_MILLIS;
import static poolkatas.testkit.Waits.SHORT_MILLIS;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.pool.ThreadPool;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Planned;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Stage;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

@Order(1)
class WorkerLoopTest extends PoolFixture {

    private HookedPool pool;

    @BeforeEach
    void makePoolOfOneWorker() {
        pool = stoppedAtTheEnd(new HookedPool(factory));
    }

    @Test
    @DisplayName("a worker runs its first task (invariant 1)")
    void runsItsFirstTask() {
        Task task = submitQuick(pool);

        assertThat(task).ranOnce().ranOn(factory.made().get(0));
    }

    @Test
    @DisplayName("it goes on to the queued tasks, and runs each once (invariant 1)")
    void runsQueuedTasks() {
        HeldTask first = occupy(pool);
        Task second = submitQuick(pool);
        Task third = submitQuick(pool);

        first.release();

        assertThat(third).ranOnce().ranOn(first.thread());
        assertThat(tasks.started()).as("tasks started").containsExactly(first, second, third);
    }

    @Test
    @DisplayName("a worker with no first task waits for one (invariant 1)")
    void startsWithoutATask() {
        pool.prestartCoreThread();
        Waits.noThreadPolls();

        assertThat(pool).runs(tasks.quick());

        assertThat(factory.made()).as("workers started").hasSize(1);
    }

    @Test
    @DisplayName("each task runs between the two hooks (invariant 2)")
    void callsTheHooks() {
        pool.execute(tasks.doing(() -> pool.log.add("run")));
        pool.execute(tasks.doing(() -> pool.log.add("run")));

        Waits.untilEqual(
                "the log",
                List.of(
                        "before task 1 on worker-1",
                        "run",
                        "after task 1",
                        "before task 2 on worker-1",
                        "run",
                        "after task 2"),
                () -> List.copyOf(pool.log));
    }

    @Test
    @DisplayName("a task is counted as completed once it has ended, not before (invariant 2)")
    void countsCompletedTasks() {
        HeldTask first = occupy(pool);
        submitQuick(pool);
        assertThat(pool.getCompletedTaskCount())
                .as("completed while the first task runs")
                .isZero();

        first.release();

        Waits.untilEqual("the completed count", 2L, pool::getCompletedTaskCount);
    }

    @Test
    @DisplayName("a task's exception reaches the thread's handler, and the worker is replaced (invariant 3)")
    void exceptionEndsTheWorker() {
        assertEndsTheWorker(new Planned.Boom());
    }

    @Test
    @DisplayName("so does an Error (invariant 3)")
    void errorEndsTheWorker() {
        assertEndsTheWorker(new Planned.Crash());
    }

    @Test
    @DisplayName("afterExecute is told what a task threw, and the task counts as completed (invariant 2)")
    void afterHookSeesTheFailure() {
        List<Throwable> failures = List.of(new Planned.Boom(), new Planned.Crash());

        failures.forEach(failure -> pool.execute(tasks.throwing(failure)));

        Waits.untilEqual("what afterExecute has been given", Set.copyOf(failures), () -> Set.copyOf(pool.failures));
        Waits.untilEqual("the completed count", 2L, pool::getCompletedTaskCount);
    }

    @Test
    @DisplayName("that holds for a checked exception too, which a task in Kotlin or Scala can throw (invariant 2)")
    void afterHookSeesACheckedException() {
        Planned.Checked failure = new Planned.Checked();

        pool.execute(failure::throwUndeclared);

        awaitUncaught(failure);
        assertThat(pool.failures).as("what afterExecute has been given").containsExactly(failure);
    }

    @Test
    @DisplayName("if beforeExecute throws, the task and afterExecute are skipped, and the pool goes on (invariant 3)")
    void beforeHookThrows() {
        Planned.Boom failure = new Planned.Boom();
        pool.before = tasks.throwing(failure);

        Task skipped = submitQuick(pool);

        awaitUncaught(failure);
        assertThat(skipped).hasNotStarted();
        assertThat(pool.log).as("the hooks' log").containsExactly("before " + skipped + " on worker-1");
        pool.before = () -> {};
        assertThat(pool).runs(tasks.quick());
    }

    @Test
    @DisplayName("if afterExecute throws, the task still counts, and the pool goes on (invariant 3)")
    void afterHookThrows() {
        Planned.Boom failure = new Planned.Boom();
        pool.after = tasks.throwing(failure);

        Task task = submitQuick(pool);

        awaitUncaught(failure);
        assertThat(task).ranOnce();
        Waits.untilEqual("the completed count", 1L, pool::getCompletedTaskCount);
        pool.after = () -> {};
        assertThat(pool).runs(tasks.quick());
    }

    @Test
    @DisplayName("if nextTask throws, the pool is told that the worker died (invariant 3)")
    void queueThrows() {
        Planned.Boom failure = new Planned.Boom();
        AtomicBoolean broken = new AtomicBoolean(true);
        ThreadPool fragile = pool(1, 1, new LinkedBlockingQueue<>() {
            @Override
            public Runnable take() throws InterruptedException {
                if (broken.getAndSet(false)) {
                    throw failure;
                }
                return super.take();
            }
        });

        submitQuick(fragile);

        awaitUncaught(failure);
        assertThat(fragile).runs(tasks.quick());
    }

    @Test
    @DisplayName("an interrupt that one task leaves behind does not reach the next (invariant 4)")
    void clearsTheFlagBetweenTasks() {
        // The JDK's queues would clear the flag by throwing. Nothing says that a queue must, if it has a task ready.
        ThreadPool lenient = pool(1, 1, new LinkedBlockingQueue<>() {
            @Override
            public Runnable take() throws InterruptedException {
                Runnable ready = poll();
                return ready != null ? ready : super.take();
            }
        });
        HeldTask careless =
                start(lenient, tasks.heldThen(() -> Thread.currentThread().interrupt()));
        Task next = submitQuick(lenient);

        careless.release();

        assertThat(next).ranOnce().wasNeverInterrupted().ranOn(careless.thread());
    }

    @Test
    @DisplayName("the flag is already clear when beforeExecute starts (invariant 4)")
    void clearsTheFlagBeforeTheHook() {
        Task hook = tasks.quick();
        pool.before = hook;
        pool.setThreadFactory(worker -> factory.newThread(() -> {
            Thread.currentThread().interrupt();
            worker.run();
        }));

        assertThat(pool).runs(tasks.quick());

        assertThat(hook.sawInterrupt())
                .as("whether beforeExecute saw an interrupt from before the worker was busy")
                .isFalse();
    }

    @Test
    @DisplayName("an interrupt is no order to leave (invariant 4)")
    void survivesAnInterrupt() {
        Task careless = tasks.doing(() -> Thread.currentThread().interrupt());
        assertThat(pool).runs(careless);
        Waits.untilAtRest();

        assertThat(submitQuick(pool)).ranOnce().ranOn(careless.thread());
    }

    @Test
    @DisplayName("a task that starts after shutdownNow() starts interrupted (invariant 4)")
    void stopInterruptSurvives() {
        CountDownLatch stopped = new CountDownLatch(1);
        pool.setThreadFactory(worker -> factory.newThread(() -> {
            Waits.until("shutdownNow() is called", () -> stopped.getCount() == 0);
            worker.run();
        }));
        Task task = submitQuick(pool);

        pool.shutdownNow();
        stopped.countDown();

        assertThat(task).ranOnce().wasInterrupted();
    }

    @Test
    @DisplayName("a worker is busy inside a task, even a blocked one, and idle between tasks (invariant 5)")
    void busyOrIdle() {
        HeldTask task = occupy(pool);
        Waits.untilAtRest();
        assertThat(pool.getActiveCount())
                .as("busy workers while a task is blocked")
                .isEqualTo(1);

        task.finish();

        Waits.untilEqual("the number of busy workers", 0, pool::getActiveCount);
    }

    @Test
    @DisplayName("an idle worker is woken, leaves, and tells the pool (invariants 1 and 5)")
    void idleWorkerIsWoken() {
        assertThat(pool).runs(tasks.quick());
        Waits.untilAtRest();

        pool.shutdown();

        assertThat(pool).terminates();
        factory.awaitAlive(0);
    }

    @Test
    @DisplayName("so is one that has never had a task (invariant 5)")
    void unusedWorkerIsWoken() {
        pool.prestartCoreThread();
        Waits.untilAtRest();

        pool.shutdown();

        assertThat(pool).terminates();
    }

    @Test
    @DisplayName("a worker that was woken for nothing goes on working (invariant 5)")
    void worksAfterBeingWoken() {
        pool.prestartCoreThread();
        pool.setKeepAliveTime(LONG_MILLIS, MILLISECONDS);
        Waits.untilAtRest();

        pool.allowCoreThreadTimeOut(true);

        assertThat(submitQuick(pool)).ranOnce().wasNeverInterrupted();
    }

    @Test
    @DisplayName("a worker that leaves in good order is not taken for a dead one (invariant 1)")
    void orderlyExit() {
        ThreadPool elastic = pool(0, 1, SHORT_MILLIS, new LinkedBlockingQueue<>());

        assertThat(elastic).runs(tasks.quick());

        factory.awaitAlive(0);
        Waits.untilEqual("the pool's size", 0, elastic::getPoolSize);
        assertThat(factory.made()).as("workers started").hasSize(1);
    }

    @Test
    @DisplayName("a busy worker is not interrupted, and not waited for (invariant 5)")
    void busyWorkerIsSpared() {
        HeldTask task = occupy(pool);
        Task backlog = submitQuick(pool);
        Waits.untilAtRest();

        Call.run("shutdown()", pool::shutdown).result();
        task.release();

        assertThat(pool).terminates();
        assertThat(task).ranOnce().wasNeverInterrupted();
        assertThat(backlog).ranOnce().wasNeverInterrupted();
    }

    @Test
    @DisplayName("the hooks count as busy time too (invariant 5)")
    void hooksAreSpared() {
        HeldTask before = tasks.held();
        HeldTask after = tasks.held();
        pool.before = before;
        pool.after = after;
        submitQuick(pool);

        before.awaitStarted();
        pool.shutdown();
        before.release();
        after.awaitStarted();
        pool.shutdown();
        after.release();

        assertThat(before).ranOnce().wasNeverInterrupted();
        assertThat(after).ranOnce().wasNeverInterrupted();
    }

    @Test
    @DisplayName("a task that calls shutdown() does not interrupt itself (invariant 5)")
    void taskShutsDownItsOwnPool() {
        Task task = tasks.doing(pool::shutdown);

        assertThat(pool).runs(task).terminates();

        assertThat(task).wasNeverInterrupted();
    }

    @Test
    @DisplayName("one busy worker does not make another busy (invariant 5)")
    void workersAreIndependent() {
        ThreadPool pair = pool(2, 2, new LinkedBlockingQueue<>());
        List<HeldTask> held = occupy(pair, 2);

        held.get(0).finish();

        Waits.untilEqual("the number of busy workers", 1, pair::getActiveCount);
    }

    @Test
    @DisplayName("an idle worker holds on to neither its first task nor its last (invariant 6)")
    void forgetsFinishedTasks() {
        Reference<Runnable> first = runAndForget();
        Waits.untilCollected("a finished first task", first);

        Reference<Runnable> queued = runAndForget();
        Waits.untilCollected("a finished task from the queue", queued);
    }

    private void assertEndsTheWorker(Throwable failure) {
        HeldTask fatal = start(pool, tasks.heldThenThrowing(failure));
        Task backlog = submitQuick(pool);

        fatal.release();

        awaitUncaught(failure);
        assertThat(backlog).ranOnce();
        assertThat(backlog.thread()).as("the next task's thread").isNotSameAs(fatal.thread());
        Waits.untilEqual("the pool's size", 1, pool::getPoolSize);
    }

    private static void awaitUncaught(Throwable failure) {
        Waits.untilEqual("what the uncaught-exception handler has seen", List.of(failure), Stage.current()::uncaught);
    }

    private Reference<Runnable> runAndForget() {
        AtomicBoolean ran = new AtomicBoolean();
        Runnable task = () -> ran.set(true);
        pool.execute(task);
        Waits.until("the task runs", ran::get);
        return new WeakReference<>(task);
    }
}
