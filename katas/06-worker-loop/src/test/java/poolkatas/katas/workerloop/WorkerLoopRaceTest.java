package poolkatas.katas.workerloop;

import static java.util.concurrent.TimeUnit.MINUTES;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import poolkatas.pool.ThreadPool;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.race.Actor;
import poolkatas.testkit.race.Race;
import poolkatas.testkit.race.RaceTask;
import poolkatas.testkit.race.RaceTest;

@KataTest
@Order(3)
class WorkerLoopRaceTest {

    @RaceTest
    @DisplayName("the wake-up meant for an idle worker never hits the task that it has just taken (invariant 5)")
    void wakeUpNeverHitsATask(Race race) {
        ThreadPool pool = poolWithIdleWorker(race);
        RaceTask task = race.task("task");

        Actor<Void> submitter =
                race.actor("submitter", () -> pool.execute(task)).mayThrow(RejectedExecutionException.class);
        race.actor("closer", pool::shutdown);
        race.run();

        race.check(!task.wasInterrupted(), "shutdown() interrupted a task.");
        race.check(submitter.threw() || task.isFinished(), "The task was accepted, but never ran.");
        race.check(pool.isTerminated(), "The pool never terminated.");
    }

    @RaceTest
    @DisplayName("a worker that is just finishing a task is not missed by shutdown() (invariant 5)")
    void finishingWorkerIsNotMissed(Race race) {
        ThreadPool pool = poolWithIdleWorker(race);
        RaceTask task = race.heldTask("task");
        pool.execute(task);
        race.settle();

        race.actor("releaser", task::release);
        race.actor("closer", pool::shutdown);
        race.run();

        race.check(!task.wasInterrupted(), "shutdown() interrupted a task.");
        race.check(pool.isTerminated(), "The pool never terminated.");
    }

    @RaceTest
    @DisplayName("the interrupt of shutdownNow() always reaches a task that is just starting (invariant 4)")
    void stopAlwaysReachesTheTask(Race race) {
        ThreadPool pool = poolWithIdleWorker(race);
        RaceTask task = race.heldTask("task");

        race.actor("submitter", () -> pool.execute(task)).mayThrow(RejectedExecutionException.class);
        race.actor("stopper", pool::shutdownNow);
        race.run();

        race.check(task.runs() == 0 || task.wasInterrupted(), "The task runs on in a stopped pool, uninterrupted.");
        race.check(pool.isTerminated(), "The pool never terminated.");
    }

    @RaceTest
    @DisplayName("a worker can be woken before its thread has reached the loop (invariant 5)")
    void wakeUpBeforeTheLoop(Race race) {
        ThreadPool pool = pool(race);
        RaceTask task = race.task("task");

        race.actor("owner", () -> {
            pool.execute(task);
            pool.shutdown();
        });
        race.run();

        race.check(task.runs() == 1, "The task ran %d times.", task.runs());
        race.check(!task.wasInterrupted(), "shutdown() interrupted a task.");
        race.check(pool.isTerminated(), "The pool never terminated.");
    }

    @RaceTest
    @DisplayName("another thread can safely ask whether a worker is busy (invariant 5)")
    void busyIsVisible(Race race) {
        ThreadPool pool = poolWithIdleWorker(race);

        race.actor("submitter", () -> pool.execute(race.task("task")));
        race.actor("monitor", pool::getActiveCount);
        race.run();

        race.check(pool.getActiveCount() == 0, "The task has finished, but its worker still counts as busy.");
    }

    private static ThreadPool poolWithIdleWorker(Race race) {
        ThreadPool pool = pool(race);
        pool.prestartCoreThread();
        race.settle();
        return pool;
    }

    private static ThreadPool pool(Race race) {
        return new ThreadPool(1, 1, 1, MINUTES, new LinkedBlockingQueue<>(), race.threadFactory());
    }
}
