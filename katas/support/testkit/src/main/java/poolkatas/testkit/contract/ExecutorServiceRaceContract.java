package poolkatas.testkit.contract;

import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import org.junit.jupiter.api.DisplayName;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.race.Actor;
import poolkatas.testkit.race.Race;
import poolkatas.testkit.race.RaceTask;
import poolkatas.testkit.race.RaceTest;

/** The promises of {@link ExecutorServiceContract} that a race can break. */
@KataTest
public abstract class ExecutorServiceRaceContract {

    protected ExecutorServiceRaceContract() {}

    /** Makes the pool under test: this many threads, all from the factory, and room for this many waiting tasks. */
    protected abstract ExecutorService newPool(int threads, int capacity, ThreadFactory factory);

    @RaceTest
    @DisplayName("two first tasks at once both run, and a pool of one starts one thread (invariants 1 and 2)")
    void twoFirstTasks(Race race) {
        ExecutorService pool = newPool(1, 2, race.threadFactory());
        Submission first = new Submission(race, pool, race.task("a"));
        Submission second = new Submission(race, pool, race.task("b"));

        race.run();

        first.checkRan();
        second.checkRan();
        race.check(race.threadsStarted() == 1, "A pool of one started %d threads.", race.threadsStarted());
    }

    @RaceTest
    @DisplayName("a task that arrives as the worker goes idle still runs (invariant 1)")
    void taskArrivesAsWorkerGoesIdle(Race race) {
        ExecutorService pool = newPool(1, 1, race.threadFactory());
        race.actor("finisher", occupy(race, pool, "earlier task")::release);
        Submission submission = new Submission(race, pool, race.task("task"));

        race.run();

        submission.checkRan();
    }

    @RaceTest
    @DisplayName("two tasks at once wake two idle workers (invariant 1)")
    void twoTasksWakeTwoWorkers(Race race) {
        ExecutorService pool = warmedUp(race, newPool(2, 2, race.threadFactory()), 2);
        Submission first = new Submission(race, pool, race.heldTask("a"));
        Submission second = new Submission(race, pool, race.heldTask("b"));

        race.run();

        first.checkRan();
        second.checkRan();
    }

    @RaceTest
    @DisplayName("of two tasks that go for the last place in the queue, exactly one gets it (invariant 2)")
    void lastPlaceInTheQueue(Race race) {
        ExecutorService pool = newPool(1, 1, race.threadFactory());
        RaceTask running = occupy(race, pool, "running task");
        Submission first = new Submission(race, pool, race.task("a"));
        Submission second = new Submission(race, pool, race.task("b"));

        race.run();
        running.release();
        race.settle();

        race.check(
                first.wasRejected() != second.wasRejected(), "There was room for one, but %s and %s.", first, second);
        first.checkRanOrWasRejected();
        second.checkRanOrWasRejected();
    }

    @RaceTest
    @DisplayName("a task that arrives as another fails still runs (invariant 3)")
    void taskArrivesAsAnotherFails(Race race) {
        ExecutorService pool = warmedUp(race, newPool(1, 2, race.threadFactory()), 1);
        RaceTask next = race.task("next task");
        race.actor("submitter", () -> {
            pool.execute(race.failingTask("failing task"));
            pool.execute(next);
        });

        race.run();

        race.check(next.runs() == 1, "The task behind the failing one ran %d times.", next.runs());
        race.check(race.threadsAlive() == 1, "A pool of one is left with %d workers.", race.threadsAlive());
    }

    @RaceTest
    @DisplayName("a task that arrives during shutdown() runs undisturbed or is rejected (invariant 5)")
    void executeAgainstShutdown(Race race) {
        raceShutdown(race, warmedUp(race, newPool(1, 1, race.threadFactory()), 1));
    }

    @RaceTest
    @DisplayName("so does the very first task (invariant 5)")
    void firstTaskAgainstShutdown(Race race) {
        raceShutdown(race, newPool(1, 1, race.threadFactory()));
    }

    @RaceTest
    @DisplayName("once another thread sees isShutdown(), its tasks are rejected (invariant 5)")
    void isShutdownAgainstShutdown(Race race) {
        ExecutorService pool = newPool(1, 1, race.threadFactory());
        race.actor("closer", pool::shutdown);
        Actor<Boolean> observer = race.actorWithResult("observer", () -> {
                    boolean shutDown = pool.isShutdown();
                    if (shutDown) {
                        pool.execute(race.task("late task"));
                    }
                    return shutDown;
                })
                .mayThrow(RejectedExecutionException.class);

        race.run();

        race.check(
                observer.threw() || Boolean.FALSE.equals(observer.result()), "A task was accepted after isShutdown().");
    }

    @RaceTest
    @DisplayName("a worker that finishes its task during shutdown() runs the next and then leaves (invariant 5)")
    void workerGoesIdleDuringShutdown(Race race) {
        ExecutorService pool = newPool(1, 1, race.threadFactory());
        RaceTask running = occupy(race, pool, "running task");
        RaceTask waiting = race.task("waiting task");
        pool.execute(waiting);
        race.actor("finisher", running::release);
        race.actor("closer", pool::shutdown);

        race.run();

        race.check(waiting.runs() == 1, "The waiting task ran %d times.", waiting.runs());
        race.check(!running.wasInterrupted() && !waiting.wasInterrupted(), "shutdown() interrupted a task.");
        checkTerminated(race, pool);
    }

    @RaceTest
    @DisplayName("two workers that go for one last task both leave (invariants 5 and 7)")
    void twoWorkersOneLastTask(Race race) {
        ExecutorService pool = newPool(2, 1, race.threadFactory());
        List<RaceTask> running = List.of(occupy(race, pool, "a"), occupy(race, pool, "b"));
        RaceTask last = race.task("last task");
        pool.execute(last);
        pool.shutdown();
        race.actor("finisher", () -> running.forEach(RaceTask::release));

        race.run();

        race.check(last.runs() == 1, "The last task ran %d times.", last.runs());
        race.check(!last.wasInterrupted(), "The last task was interrupted.");
        checkTerminated(race, pool);
    }

    @RaceTest
    @DisplayName("a task that arrives during shutdownNow() is interrupted, handed back or rejected (invariant 6)")
    void executeAgainstShutdownNow(Race race) {
        raceShutdownNow(race, warmedUp(race, newPool(1, 1, race.threadFactory()), 1));
    }

    @RaceTest
    @DisplayName("so is the very first task (invariant 6)")
    void firstTaskAgainstShutdownNow(Race race) {
        raceShutdownNow(race, newPool(1, 1, race.threadFactory()));
    }

    @RaceTest
    @DisplayName("shutdown() at the same moment, or just after, does not undo shutdownNow() (invariant 6)")
    void shutdownDoesNotUndoShutdownNow(Race race) {
        ExecutorService pool = warmedUp(race, newPool(1, 1, race.threadFactory()), 1);
        RaceTask task = race.heldTask("task");
        race.actor("stopper", () -> {
            pool.execute(task);
            pool.shutdownNow();
            pool.shutdown();
        });

        race.run();

        race.check(
                task.runs() == 0 || task.wasInterrupted(), "A task is running that shutdownNow() never interrupted.");
        checkTerminated(race, pool);
    }

    @RaceTest
    @DisplayName("two calls of shutdownNow() hand back each task once between them (invariant 6)")
    void twoStoppers(Race race) {
        ExecutorService pool = newPool(1, 1, race.threadFactory());
        occupy(race, pool, "running task");
        RaceTask waiting = race.task("waiting task");
        pool.execute(waiting);
        List<Runnable> handedBack = new ArrayList<>();
        race.actor("stopper-1", () -> handedBack.addAll(pool.shutdownNow()));
        race.actor("stopper-2", () -> handedBack.addAll(pool.shutdownNow()));

        race.run();

        race.check(
                handedBack.size() + waiting.runs() == 1,
                "The waiting task was handed back %d times and ran %d times.",
                handedBack.size(),
                waiting.runs());
        checkTerminated(race, pool);
    }

    @RaceTest
    @DisplayName("awaitTermination() returns once the last task has finished, and not before (invariant 7)")
    void awaitAgainstTheLastTask(Race race) {
        ExecutorService pool = warmedUp(race, newPool(1, 1, race.threadFactory()), 1);
        RaceTask last = race.task("last task");
        List<Boolean> seen = new ArrayList<>();
        race.actor("closer", () -> {
            pool.execute(last);
            pool.shutdown();
        });
        // Allowed to block, or a lost wake-up would hide behind the time-out.
        Actor<Void> waiter = race.actor(
                        "waiter",
                        () -> seen.addAll(
                                List.of(pool.awaitTermination(1, HOURS), last.isFinished(), pool.isTerminated())))
                .mayBlock();

        race.run();
        race.elapse(1, SECONDS);

        race.check(!waiter.isBlocked(), "Nothing is left to run, but awaitTermination() is still waiting.");
        race.check(seen.get(0), "awaitTermination() returned false long before its time was up.");
        race.check(seen.get(1), "awaitTermination() returned true before the last task had finished.");
        race.check(seen.get(2), "awaitTermination() returned true, and then isTerminated() returned false.");
    }

    @RaceTest
    @DisplayName(
            "neither an empty wake-up nor setting the clock changes how long awaitTermination() waits (invariant 7)")
    void awaitKeepsItsDeadline(Race race) {
        ExecutorService pool = newPool(1, 1, race.threadFactory());
        occupy(race, pool, "running task");
        Actor<Boolean> waiter = race.actorWithResult("waiter", () -> pool.awaitTermination(60, MINUTES))
                .mayBlock()
                .startFirst();
        race.setWallClock(-1, DAYS);
        race.elapse(40, MINUTES);
        race.actor("closer", pool::shutdown);

        race.run();
        race.check(waiter.isBlocked(), "After 40 minutes, a wait for 60 %s.", waiter.outcome());
        race.elapse(21, MINUTES);

        race.check(!waiter.isBlocked(), "After 61 minutes, a wait for 60 is still blocked.");
    }

    @RaceTest
    @DisplayName("isTerminated() is never true while an accepted task has yet to finish (invariant 7)")
    void isTerminatedAgainstTheLastTask(Race race) {
        ExecutorService pool = warmedUp(race, newPool(1, 1, race.threadFactory()), 1);
        RaceTask last = race.task("last task");
        new Submission(race, pool, last);
        Actor<Boolean> closer = race.actorWithResult("closer", () -> {
            pool.shutdown();
            return pool.isTerminated() && !last.isFinished();
        });

        race.run();

        race.check(last.runs() == 0 || !Boolean.TRUE.equals(closer.result()), "A task ran after isTerminated().");
    }

    @RaceTest
    @DisplayName("the interrupt of a cancelled task never reaches the next one (invariants 3 and 8)")
    void cancelAgainstTheNextTask(Race race) {
        ExecutorService pool = newPool(1, 1, race.threadFactory());
        RaceTask cancelled = race.heldTask("cancelled task");
        Future<?> future = pool.submit(cancelled);
        race.settle();
        RaceTask next = race.heldTask("next task");
        pool.execute(next);
        race.actor("finisher", cancelled::release);
        race.actor("canceller", () -> future.cancel(true));

        race.run();

        race.check(next.runs() == 1, "The next task ran %d times.", next.runs());
        race.check(!next.wasInterrupted(), "cancel(true) on one task interrupted the next.");
    }

    /** Has a task arrive during {@code shutdown()}, and checks its fate and the pool's. */
    static void raceShutdown(Race race, ExecutorService pool) {
        RaceTask task = race.heldTask("task");
        Submission submission = new Submission(race, pool, task);
        race.actor("closer", pool::shutdown);

        race.run();

        race.check(
                task.runs() == 0 || task.isFinished() || !pool.isTerminated(), "A terminated pool is running a task.");
        task.release();
        race.settle();
        submission.checkRanOrWasRejected();
        race.check(!task.wasInterrupted(), "shutdown() interrupted a task that had been accepted.");
        checkTerminated(race, pool);
    }

    /** The same for {@code shutdownNow()}. The task ends only when it is interrupted. */
    static void raceShutdownNow(Race race, ExecutorService pool) {
        RaceTask task = race.heldTask("task");
        Submission submission = new Submission(race, pool, task);
        List<Runnable> handedBack = new ArrayList<>();
        race.actor("stopper", () -> handedBack.addAll(pool.shutdownNow()));

        race.run();

        race.check(
                task.runs() + handedBack.size() == (submission.wasRejected() ? 0 : 1),
                "%s, and the task ran %d times and was handed back %d times.",
                submission,
                task.runs(),
                handedBack.size());
        race.check(
                task.runs() == 0 || task.wasInterrupted(), "A task is running that shutdownNow() never interrupted.");
        checkTerminated(race, pool);
    }

    /** Sets up a worker that is inside a task until the task is released. */
    static RaceTask occupy(Race race, ExecutorService pool, String name) {
        RaceTask task = race.heldTask(name);
        pool.execute(task);
        race.settle();
        return task;
    }

    /** Sets up this many idle workers. */
    static ExecutorService warmedUp(Race race, ExecutorService pool, int workers) {
        List<RaceTask> running = new ArrayList<>();
        while (running.size() < workers) {
            running.add(occupy(race, pool, "warm-up"));
        }
        running.forEach(RaceTask::release);
        race.settle();
        return pool;
    }

    static void checkTerminated(Race race, ExecutorService pool) {
        // A pool may wind down through short timed waits.
        race.elapse(1, SECONDS);
        race.check(pool.isTerminated(), "The pool is shut down and nothing can move, but it has not terminated.");
        race.check(race.threadsAlive() == 0, "The pool has terminated, but %d workers live on.", race.threadsAlive());
        race.check(race.uncaught().isEmpty(), "A worker died of %s.", race.uncaught());
    }
}
