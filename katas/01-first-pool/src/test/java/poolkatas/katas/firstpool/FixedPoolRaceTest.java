package poolkatas.katas.firstpool;

import static java.util.concurrent.TimeUnit.HOURS;

import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import poolkatas.basics.FixedPool;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.contract.Deadlines;
import poolkatas.testkit.race.Actor;
import poolkatas.testkit.race.Race;
import poolkatas.testkit.race.RaceTask;
import poolkatas.testkit.race.RaceTest;

/** Step 6: the same promises, in every order in which the threads can meet. */
@KataTest
@Order(4)
class FixedPoolRaceTest {

    private static final int SCHEDULES = 1000;

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("a task that comes just as the worker goes idle still wakes it (invariant 3)")
    void taskWakesAWorkerGoingIdle(Race race) {
        FixedPool pool = new FixedPool(1, race.threadFactory());
        RaceTask first = occupy(race, pool, "first");
        RaceTask second = race.task("second");

        race.actor("releaser", first::release);
        race.actor("submitter", () -> pool.execute(second));
        race.run();

        checkRanOnce(race, second);
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("two tasks in a row wake two idle workers (invariant 3)")
    void burstWakesEveryWorker(Race race) {
        FixedPool pool = idlePool(race, 2);
        List<RaceTask> burst = List.of(race.heldTask("first"), race.heldTask("second"));

        race.actor("submitter", () -> burst.forEach(pool::execute));
        race.run();

        burst.forEach(task -> checkRanOnce(race, task));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("a worker that wakes and finds no task goes back to sleep (invariants 1 and 3)")
    void eachTaskRunsOnce(Race race) {
        FixedPool pool = idlePool(race, 2);
        List<RaceTask> tasks = List.of(race.task("first"), race.task("second"));

        race.actor("submitter", () -> tasks.forEach(pool::execute));
        race.run();

        tasks.forEach(task -> checkRanOnce(race, task));
        race.check(race.threadsAlive() == 2, "A running pool of 2 is left with %d workers.", race.threadsAlive());
        race.check(race.threadsStarted() == 2, "No task failed, but a worker had to be replaced.");
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("two submitters at once lose no task and start no extra thread (invariants 1 and 2)")
    void twoSubmittersShareTheThreads(Race race) {
        FixedPool pool = new FixedPool(1, race.threadFactory());
        RaceTask first = race.task("first");
        RaceTask second = race.task("second");

        race.actor("submitter-1", () -> pool.execute(first));
        race.actor("submitter-2", () -> pool.execute(second));
        race.run();

        race.check(race.threadsStarted() == 1, "A pool of 1 started %d threads.", race.threadsStarted());
        checkRanOnce(race, first);
        checkRanOnce(race, second);
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("a task that comes during shutdown() is run or rejected, not both and not neither (invariant 5)")
    void acceptedTaskRuns(Race race) throws InterruptedException {
        submitAgainstShutdown(race, idlePool(race, 1));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("the same holds for a pool's very first task (invariant 5)")
    void acceptedFirstTaskRuns(Race race) throws InterruptedException {
        submitAgainstShutdown(race, new FixedPool(1, race.threadFactory()));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("a shutdown() that comes just as the worker goes idle still ends it (invariant 5)")
    void shutdownReachesAWorkerGoingIdle(Race race) throws InterruptedException {
        FixedPool pool = new FixedPool(1, race.threadFactory());
        RaceTask task = occupy(race, pool, "task");

        race.actor("releaser", task::release);
        race.actor("closer", pool::shutdown);
        race.run();

        checkTerminated(race, pool);
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("a task that starts just as shutdown() comes is not interrupted (invariant 5)")
    void startingTaskIsNotInterrupted(Race race) throws InterruptedException {
        FixedPool pool = idlePool(race, 1);
        RaceTask task = race.task("task");

        race.actor("submitter", () -> {
            pool.execute(task);
            pool.shutdown();
        });
        race.run();

        checkRanOnce(race, task);
        checkTerminated(race, pool);
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("two workers that go for the last task after shutdown() both end (invariant 5)")
    void drainingWorkersAllLeave(Race race) throws InterruptedException {
        FixedPool pool = new FixedPool(2, race.threadFactory());
        List<RaceTask> running = List.of(occupy(race, pool, "first"), occupy(race, pool, "second"));
        RaceTask last = race.task("last");
        pool.execute(last);
        pool.shutdown();

        race.actor("releaser", () -> running.forEach(RaceTask::release));
        race.run();

        checkRanOnce(race, last);
        checkTerminated(race, pool);
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("a task that throws just as shutdown() comes strands no task behind it (invariants 4 to 6)")
    void failureAgainstShutdown(Race race) {
        FixedPool pool = idlePool(race, 1);
        RaceTask last = race.task("last");

        race.actor("submitter", () -> {
            pool.execute(race.failingTask("failing"));
            pool.execute(last);
            shutDownAndAwait(race, pool, last);
        });
        race.run();

        checkRanOnce(race, last);
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("a pool that is made, used and shut down in a hurry terminates only after its task (invariant 6)")
    void terminationMeansFinished(Race race) {
        RaceTask task = race.task("task");
        ThreadFactory quickOffTheMark = worker -> new Thread(worker) {
            @Override
            public void start() {
                super.start();
                race.step("has started a worker");
            }
        };

        race.actor("user", () -> {
            FixedPool pool = new FixedPool(1, quickOffTheMark);
            pool.execute(task);
            shutDownAndAwait(race, pool, task);
        });
        race.run();

        checkRanOnce(race, task);
        race.check(race.uncaught().isEmpty(), "A worker died of %s.", race.uncaught());
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("a thread in awaitTermination() does not use up a worker's wake-up (invariants 3 and 6)")
    void waiterDoesNotStealTheWakeUp(Race race) {
        FixedPool pool = idlePool(race, 1);
        race.actor("waiter", () -> pool.awaitTermination(1, HOURS)).mayBlock().startFirst();
        RaceTask task = race.task("task");

        race.actor("submitter", () -> pool.execute(task));
        race.run();

        checkRanOnce(race, task);
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("awaitTermination() waits on until the end, whatever wakes it before (invariant 6)")
    void awaitOutlastsAWakeUp(Race race) {
        FixedPool pool = new FixedPool(1, race.threadFactory());
        RaceTask task = occupy(race, pool, "task");

        Actor<Boolean> waiter = race.actorWithResult("waiter", () -> pool.awaitTermination(1, HOURS))
                .mayBlock();
        race.actor("closer", () -> {
            pool.shutdown();
            task.release();
        });
        race.run();

        race.check(
                !waiter.isBlocked() && waiter.result(),
                "The pool has ended, but awaitTermination(1, HOURS) %s.",
                waiter.outcome());
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("awaitTermination() has one time-out for all the workers together (invariant 6)")
    void awaitKeepsItsDeadline(Race race) {
        FixedPool pool = new FixedPool(2, race.threadFactory());
        RaceTask first = occupy(race, pool, "first");
        occupy(race, pool, "second");
        pool.shutdown();
        Actor<?> waiter = Deadlines.waitTenMinutes(race, pool::awaitTermination);

        Deadlines.assertKept(race, "awaitTermination()", waiter, first::release);
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("awaitTermination() does not care what time of day it is (invariant 6)")
    void awaitIgnoresTheTimeOfDay(Race race) {
        FixedPool pool = new FixedPool(1, race.threadFactory());
        occupy(race, pool, "task");
        pool.shutdown();

        Deadlines.assertIgnoresTheTimeOfDay(race, "awaitTermination()", pool::awaitTermination);
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("an idle worker sleeps for hours on end (invariant 3)")
    void idleWorkersStayAsleep(Race race) {
        idlePool(race, 1);

        Deadlines.assertNobodyWakes(race, "an idle worker");
    }

    private static void submitAgainstShutdown(Race race, FixedPool pool) throws InterruptedException {
        RaceTask task = race.task("task");

        Actor<Void> submitter =
                race.actor("submitter", () -> pool.execute(task)).mayThrow(RejectedExecutionException.class);
        race.actor("closer", pool::shutdown);
        race.run();

        race.check(
                task.runs() == (submitter.threw() ? 0 : 1),
                "execute() %s, but the task ran %d times.",
                submitter.outcome(),
                task.runs());
        checkTerminated(race, pool);
    }

    private static void shutDownAndAwait(Race race, FixedPool pool, RaceTask last) throws InterruptedException {
        pool.shutdown();
        race.check(pool.awaitTermination(1, HOURS), "The pool was shut down, but never terminated.");
        race.check(last.isFinished(), "awaitTermination() returned true before an accepted task had finished.");
    }

    private static RaceTask occupy(Race race, FixedPool pool, String name) {
        RaceTask task = race.heldTask(name);
        pool.execute(task);
        race.settle();
        return task;
    }

    private static FixedPool idlePool(Race race, int threads) {
        FixedPool pool = new FixedPool(threads, race.threadFactory());
        IntStream.range(0, threads)
                .mapToObj(i -> occupy(race, pool, "warm-up"))
                .toList()
                .forEach(RaceTask::release);
        race.settle();
        return pool;
    }

    private static void checkRanOnce(Race race, RaceTask task) {
        race.check(task.runs() == 1, "execute() accepted \"%s\", but it ran %d times.", task, task.runs());
        race.check(!task.wasInterrupted(), "Nobody asked for an interrupt, but \"%s\" got one.", task);
    }

    private static void checkTerminated(Race race, FixedPool pool) throws InterruptedException {
        race.check(race.threadsAlive() == 0, "The pool is shut down and has no task, but a worker waits on.");
        race.check(pool.awaitTermination(1, HOURS), "Every worker has ended, but awaitTermination() says false.");
    }
}
