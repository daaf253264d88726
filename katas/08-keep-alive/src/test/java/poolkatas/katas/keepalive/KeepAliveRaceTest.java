package poolkatas.katas.keepalive;

import static java.util.concurrent.TimeUnit.MINUTES;

import java.util.List;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import poolkatas.pool.ThreadPool;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.race.Race;
import poolkatas.testkit.race.RaceTask;
import poolkatas.testkit.race.RaceTest;

@KataTest
@Order(2)
class KeepAliveRaceTest {

    @RaceTest
    @DisplayName("of two workers that time out together above a core of 1, exactly one leaves (invariants 2 and 3)")
    void twoTimeOutTogether(Race race) {
        ThreadPool pool = poolWithTwoIdleWorkers(race);

        race.timePasses(1, MINUTES);
        race.run();

        race.check(race.threadsAlive() == 1, "Core is 1, but %d workers are left.", race.threadsAlive());
        race.check(race.threadsStarted() == 2, "Both workers left, so that the pool had to start another.");
        race.check(!pool.prestartCoreThread(), "One worker is left, but the count says none.");
    }

    @RaceTest
    @DisplayName("of two workers above a new max of 1, exactly one leaves (invariants 3 and 6)")
    void twoAboveMax(Race race) {
        ThreadPool pool = poolWithTwoIdleWorkers(race);

        race.actor("resizer", () -> pool.setMaximumPoolSize(1));
        race.run();

        race.check(race.threadsAlive() == 1, "Max is 1, but %d workers are left.", race.threadsAlive());
        race.check(race.threadsStarted() == 2, "Both workers left, so that the pool had to start another.");
    }

    @RaceTest
    @DisplayName("two workers that leave together are both taken off the count (invariant 3)")
    void bothLeaveAtShutdown(Race race) {
        ThreadPool pool = poolWithTwoIdleWorkers(race);

        race.actor("closer", pool::shutdown);
        race.run();

        race.check(pool.isTerminated(), "The pool never terminated. %d workers are alive.", race.threadsAlive());
    }

    @RaceTest
    @DisplayName("a task that arrives as the last worker retires still runs (invariant 5)")
    void taskAgainstLastWorker(Race race) {
        ThreadPool pool = new ThreadPool(0, 1, 1, MINUTES, new LinkedBlockingQueue<>(), race.threadFactory());
        pool.execute(race.task("earlier task"));
        race.settle();
        RaceTask task = race.task("task");

        race.timePasses(1, MINUTES);
        race.actor("submitter", () -> pool.execute(task));
        race.run();

        race.check(task.runs() == 1, "execute() returned normally, but the task ran %d times.", task.runs());
    }

    @RaceTest
    @DisplayName("a worker that dies during shutdown() leaves no task behind (invariant 4)")
    void deathAgainstShutdown(Race race) {
        ThreadPool pool = new ThreadPool(1, 1, 1, MINUTES, new LinkedBlockingQueue<>(), race.threadFactory());
        RaceTask first = race.heldTask("first task");
        RaceTask last = race.task("last task");
        List.of(first, race.failingTask("failing task"), last).forEach(pool::execute);
        race.settle();

        race.actor("releaser", first::release);
        race.actor("closer", pool::shutdown);
        race.run();

        race.check(last.runs() == 1, "The task behind the failing one ran %d times.", last.runs());
        race.check(pool.isTerminated(), "The pool never terminated.");
    }

    private static ThreadPool poolWithTwoIdleWorkers(Race race) {
        ThreadPool pool = new ThreadPool(1, 2, 1, MINUTES, new SynchronousQueue<>(), race.threadFactory());
        List<RaceTask> held = List.of(race.heldTask("task A"), race.heldTask("task B"));
        held.forEach(pool::execute);
        held.forEach(RaceTask::release);
        race.settle();
        return pool;
    }
}
