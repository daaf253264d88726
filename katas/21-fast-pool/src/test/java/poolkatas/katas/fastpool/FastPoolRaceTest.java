package poolkatas.katas.fastpool;

import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import poolkatas.fast.FastPool;
import poolkatas.testkit.contract.ExecutorServiceRaceContract;
import poolkatas.testkit.race.Actor;
import poolkatas.testkit.race.Race;
import poolkatas.testkit.race.RaceTask;
import poolkatas.testkit.race.RaceTest;

/** The races of every pool are inherited. The ones here are those that a queue without a lock adds. */
@Order(2)
class FastPoolRaceTest extends ExecutorServiceRaceContract {

    @Override
    protected ExecutorService newPool(int threads, int capacity, ThreadFactory factory) {
        return new FastPool(threads, capacity, factory);
    }

    @RaceTest
    @DisplayName("a task that a worker is still picking up is not overwritten by the next lap (invariant 1)")
    void submitterLapsAWorker(Race race) {
        ExecutorService pool = newPool(1, 2, race.threadFactory());
        RaceTask running = hold(race, pool);
        List<RaceTask> waiting = List.of(race.task("a"), race.task("b"));
        waiting.forEach(pool::execute);
        RaceTask late = race.task("c");

        race.actor("releaser", running::release);
        Actor<Void> submitter =
                race.actor("submitter", () -> pool.execute(late)).mayThrow(RejectedExecutionException.class);
        race.run();

        waiting.forEach(task -> race.check(task.runs() == 1, "Task %s ran %d times.", task, task.runs()));
        int expected = submitter.threw() ? 0 : 1;
        race.check(
                late.runs() == expected, "execute() %s, but its task ran %d times.", submitter.outcome(), late.runs());
    }

    @RaceTest
    @DisplayName("with room for both, two submitters at once are both accepted (invariant 2)")
    void roomForBoth(Race race) {
        ExecutorService pool = newPool(1, 2, race.threadFactory());
        RaceTask running = hold(race, pool);
        List<RaceTask> both = List.of(race.task("a"), race.task("b"));

        both.forEach(task -> race.actor("submitter of " + task, () -> pool.execute(task)));
        race.run();
        running.release();
        race.settle();

        both.forEach(task -> race.check(task.runs() == 1, "Task %s ran %d times.", task, task.runs()));
    }

    @RaceTest
    @DisplayName("a worker that takes a blocking task leaves no second task beside a sleeper (invariant 1)")
    void blockedWorkerHandsOver(Race race) {
        ExecutorService pool = newPool(2, 2, race.threadFactory());
        List.of(hold(race, pool), hold(race, pool)).forEach(RaceTask::release);
        race.settle();
        List<RaceTask> both = List.of(race.heldTask("a"), race.heldTask("b"));

        race.actor("submitter", () -> both.forEach(pool::execute));
        race.run();

        both.forEach(task -> race.check(task.runs() == 1, "Task %s waits, while a worker sleeps.", task));
    }

    @RaceTest
    @DisplayName("shutdownNow() hands back a task whose submitter has a place but has not filled it yet (invariant 6)")
    void stopFindsAHalfStoredTask(Race race) {
        ExecutorService pool = newPool(1, 2, race.threadFactory());
        hold(race, pool);
        RaceTask task = race.task("task");

        Actor<Void> submitter =
                race.actor("submitter", () -> pool.execute(task)).mayThrow(RejectedExecutionException.class);
        Actor<List<Runnable>> stopper = race.actorWithResult("stopper", pool::shutdownNow);
        race.run();

        race.check(
                task.runs() + stopper.result().size() == (submitter.threw() ? 0 : 1),
                "execute() %s; the task ran %d times, and shutdownNow() %s.",
                submitter.outcome(),
                task.runs(),
                stopper.outcome());
        race.check(pool.isTerminated(), "The pool never terminated.");
    }

    private static RaceTask hold(Race race, ExecutorService pool) {
        RaceTask task = race.heldTask("earlier task");
        pool.execute(task);
        race.settle();
        return task;
    }
}
