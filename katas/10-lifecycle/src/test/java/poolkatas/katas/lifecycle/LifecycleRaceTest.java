package poolkatas.katas.lifecycle;

import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MINUTES;

import java.util.List;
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
@Order(2)
class LifecycleRaceTest {

    private int hookRuns;

    @RaceTest
    @DisplayName("a worker that shutdown() wakes does not go back to sleep (invariant 2)")
    void shutdownAgainstIdleWorker(Race race) {
        ThreadPool pool = pool(race, 1);
        pool.prestartCoreThread();
        race.settle();

        race.actor("closer", pool::shutdown);
        race.run();

        checkTerminated(race, pool);
    }

    @RaceTest
    @DisplayName("shutdown() takes effect while a worker is being added (invariant 2)")
    void shutdownAgainstNewWorker(Race race) {
        ThreadPool pool = pool(race, 1);

        race.actor("closer", pool::shutdown);
        race.actor("starter", pool::prestartCoreThread);
        race.run();

        race.check(pool.isShutdown(), "shutdown() returned, but the pool is still running.");
        checkTerminated(race, pool);
    }

    @RaceTest
    @DisplayName("when two workers go for one last task, the loser leaves too (invariant 5)")
    void twoWorkersOneLastTask(Race race) {
        ThreadPool pool = pool(race, 2);
        List<RaceTask> running = List.of(race.heldTask("task A"), race.heldTask("task B"));
        RaceTask last = race.task("last task");
        running.forEach(pool::execute);
        pool.execute(last);
        race.settle();
        pool.shutdown();

        race.actor("releaser", () -> running.forEach(RaceTask::release));
        race.run();

        race.check(last.runs() == 1, "The last task ran %d times.", last.runs());
        checkTerminated(race, pool);
    }

    @RaceTest
    @DisplayName("a worker that shutdownNow() interrupts does not go on to the backlog (invariant 3)")
    void stopAgainstWorker(Race race) {
        ThreadPool pool = pool(race, 1);
        RaceTask backlog = race.heldTask("queued task");
        pool.execute(race.heldTask("running task"));
        pool.execute(backlog);
        race.settle();

        race.actor("stopper", pool::shutdownNow);
        race.run();

        race.check(backlog.runs() == 0, "The interrupt of shutdownNow() let a queued task start.");
        checkTerminated(race, pool);
    }

    @RaceTest
    @DisplayName(
            "a task submitted during shutdownNow() is run, rejected or handed back: one of the three (invariant 3)")
    void everyTaskIsAccountedFor(Race race) {
        ThreadPool pool = pool(race, 1);
        pool.execute(race.heldTask("running task"));
        race.settle();
        RaceTask task = race.task("task");

        Actor<Void> submitter =
                race.actor("submitter", () -> pool.execute(task)).mayThrow(RejectedExecutionException.class);
        Actor<List<Runnable>> stopper = race.actorWithResult("stopper", pool::shutdownNow);
        race.run();

        int handedBack = stopper.result().size();
        race.check(
                task.runs() + handedBack + (submitter.threw() ? 1 : 0) == 1,
                "execute() %s; the task ran %d times and was handed back %d times.",
                submitter.outcome(),
                task.runs(),
                handedBack);
        checkTerminated(race, pool);
    }

    @RaceTest
    @DisplayName("two calls of shutdownNow() hand back a task that is not yet due once between them (invariant 3)")
    void twoStoppersOneDelayedTask(Race race) {
        ThreadPool pool = new ThreadPool(0, 1, 1, MINUTES, new NothingIsDue(), race.threadFactory());
        pool.getQueue().add(race.task("task"));

        Actor<List<Runnable>> first = race.actorWithResult("first", pool::shutdownNow);
        Actor<List<Runnable>> second = race.actorWithResult("second", pool::shutdownNow);
        race.run();

        int handedBack = first.result().size() + second.result().size();
        race.check(handedBack == 1, "The task was handed back %d times.", handedBack);
    }

    @RaceTest
    @DisplayName("terminated() runs once, even if two threads shut the pool down (invariants 4 and 6)")
    void hookRunsOnce(Race race) {
        ThreadPool pool = pool(race, 1);

        race.actor("closer", pool::shutdown);
        race.actor("stopper", pool::shutdownNow);
        race.run();

        checkTerminated(race, pool);
    }

    @RaceTest
    @DisplayName("a waiter neither misses termination nor gives up before it (invariant 7)")
    void waiterAgainstTermination(Race race) {
        ThreadPool pool = pool(race, 1);

        Actor<String> waiter = race.actorWithResult("waiter", () -> {
            long start = System.nanoTime();
            boolean answer = pool.awaitTermination(1, HOURS);
            if (System.nanoTime() - start >= HOURS.toNanos(1)) {
                return "slept through the termination, until its time ran out";
            }
            return !answer ? "said false before its time was up" : pool.isTerminated() ? "" : "said true too early";
        });
        race.actor("closer", pool::shutdown);
        race.run();

        race.check(waiter.result().isEmpty(), "awaitTermination() %s.", waiter.result());
    }

    private void checkTerminated(Race race, ThreadPool pool) {
        race.check(pool.isTerminated(), "The pool never terminated. %d workers are alive.", race.threadsAlive());
        race.check(hookRuns == 1, "terminated() ran %d times.", hookRuns);
        race.check(race.threadsAlive() == 0, "The pool has terminated, but a worker is still alive.");
    }

    private ThreadPool pool(Race race, int size) {
        return new ThreadPool(size, size, 1, MINUTES, new LinkedBlockingQueue<>(), race.threadFactory()) {
            @Override
            protected void terminated() {
                hookRuns++;
            }
        };
    }
}
