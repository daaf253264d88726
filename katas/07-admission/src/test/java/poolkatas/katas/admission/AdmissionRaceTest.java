package poolkatas.katas.admission;

import static java.util.concurrent.TimeUnit.MINUTES;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.SynchronousQueue;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import poolkatas.pool.ThreadPool;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.race.Actor;
import poolkatas.testkit.race.Race;
import poolkatas.testkit.race.RaceTask;
import poolkatas.testkit.race.RaceTest;

@KataTest
@Order(2)
class AdmissionRaceTest {

    @RaceTest
    @DisplayName("two submitters cannot both take the last slot (invariant 2)")
    void twoSubmittersAgainstMax(Race race) {
        ThreadPool pool = pool(race, 0, 1, new SynchronousQueue<>());

        submitter(race, "first", pool, race.heldTask("task A"));
        submitter(race, "second", pool, race.heldTask("task B"));
        race.run();

        race.check(race.threadsStarted() == 1, "Max is 1, but %d workers were started.", race.threadsStarted());
    }

    @RaceTest
    @DisplayName("with room for both, neither submitter is rejected (invariant 1)")
    void roomForBoth(Race race) {
        ThreadPool pool = pool(race, 0, 2, new SynchronousQueue<>());

        Actor<Void> first = submitter(race, "first", pool, race.heldTask("task A"));
        Actor<Void> second = submitter(race, "second", pool, race.heldTask("task B"));
        race.run();

        race.check(!first.threw() && !second.threw(), "Max is 2, but one of two tasks was rejected.");
    }

    @RaceTest
    @DisplayName("two submitters do not pass core size while the queue has room (invariants 1 and 2)")
    void twoSubmittersAgainstCore(Race race) {
        ThreadPool pool = pool(race, 1, 2, new LinkedBlockingQueue<>());
        RaceTask first = race.task("task A");
        RaceTask second = race.task("task B");

        race.actor("first", () -> pool.execute(first));
        race.actor("second", () -> pool.execute(second));
        race.run();

        race.check(race.threadsStarted() == 1, "Core is 1, but %d workers were started.", race.threadsStarted());
        race.check(
                first.runs() == 1 && second.runs() == 1, "The tasks ran %d and %d times.", first.runs(), second.runs());
    }

    @RaceTest
    @DisplayName("a task submitted during shutdown() is either run or rejected (invariant 3)")
    void submitAgainstShutdown(Race race) {
        ThreadPool pool = pool(race, 1, 1, new LinkedBlockingQueue<>());
        pool.prestartCoreThread();
        race.settle();

        raceAgainstShutdown(race, pool);
    }

    @RaceTest
    @DisplayName("so is one that would start the pool's first worker (invariants 3 and 5)")
    void firstWorkerAgainstShutdown(Race race) {
        raceAgainstShutdown(race, pool(race, 1, 1, new LinkedBlockingQueue<>()));
    }

    @RaceTest
    @DisplayName("so is one that is queued in a pool with core size 0 and no worker (invariants 3 and 4)")
    void queuedWithoutAWorkerAgainstShutdown(Race race) {
        raceAgainstShutdown(race, pool(race, 0, 1, new LinkedBlockingQueue<>()));
    }

    @RaceTest
    @DisplayName("a task submitted as the queue gets room is either run or rejected (invariant 3)")
    void submitAgainstFreedRoom(Race race) {
        ThreadPool pool = pool(race, 1, 1, new ArrayBlockingQueue<>(1));
        RaceTask running = race.heldTask("running task");
        pool.execute(running);
        pool.execute(race.task("queued task"));
        race.settle();
        RaceTask task = race.task("task");

        Actor<Void> submitter = submitter(race, "submitter", pool, task);
        race.actor("releaser", running::release);
        race.run();

        checkRunOrRejected(race, submitter, task);
    }

    @RaceTest
    @DisplayName("a task submitted as the last worker retires still runs (invariant 4)")
    void submitAgainstRetirement(Race race) {
        ThreadPool pool = pool(race, 0, 1, new LinkedBlockingQueue<>());
        pool.execute(race.task("earlier task"));
        race.settle();
        RaceTask task = race.task("task");

        race.actor("submitter", () -> pool.execute(task));
        race.timePasses(1, MINUTES);
        race.run();

        race.check(task.runs() == 1, "execute() returned normally, but the task ran %d times.", task.runs());
    }

    private static void raceAgainstShutdown(Race race, ThreadPool pool) {
        RaceTask task = race.task("task");

        Actor<Void> submitter = submitter(race, "submitter", pool, task);
        race.actor("closer", pool::shutdown);
        race.run();

        checkRunOrRejected(race, submitter, task);
        race.check(pool.isShutdown(), "shutdown() returned, but the pool is running again.");
        race.check(pool.isTerminated(), "The pool never terminated.");
    }

    private static void checkRunOrRejected(Race race, Actor<Void> submitter, RaceTask task) {
        int expected = submitter.threw() ? 0 : 1;
        race.check(
                task.runs() == expected, "execute() %s, but the task ran %d times.", submitter.outcome(), task.runs());
    }

    private static Actor<Void> submitter(Race race, String name, ThreadPool pool, RaceTask task) {
        return race.actor(name, () -> pool.execute(task)).mayThrow(RejectedExecutionException.class);
    }

    private static ThreadPool pool(Race race, int core, int max, BlockingQueue<Runnable> queue) {
        return new ThreadPool(core, max, 1, MINUTES, queue, race.threadFactory());
    }
}
