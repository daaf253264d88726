package poolkatas.katas.rejection;

import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MINUTES;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import poolkatas.pool.DiscardOldestPolicy;
import poolkatas.pool.RejectionPolicy;
import poolkatas.pool.ThreadPool;
import poolkatas.pool.WaitPolicy;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.race.Actor;
import poolkatas.testkit.race.Race;
import poolkatas.testkit.race.RaceTask;
import poolkatas.testkit.race.RaceTest;

@KataTest
@Order(3)
class RejectionRaceTest {

    @RaceTest
    @DisplayName("wait: a task that gets room during shutdown() is either run or rejected (invariant 6)")
    void waitAgainstShutdown(Race race) {
        ThreadPool pool = pool(race, new WaitPolicy(1, HOURS));
        RaceTask running = saturate(race, pool);
        RaceTask task = race.task("task");
        Actor<Void> submitter = race.actor("submitter", () -> pool.execute(task))
                .mayThrow(RejectedExecutionException.class)
                .startFirst();

        race.actor("closer", () -> {
            pool.shutdown();
            running.release();
        });
        race.run();

        int expected = submitter.threw() ? 0 : 1;
        race.check(
                task.runs() == expected, "execute() %s, but the task ran %d times.", submitter.outcome(), task.runs());
        race.check(pool.isTerminated(), "The pool never terminated.");
    }

    @RaceTest
    @DisplayName("wait: two submitters that wait for the same room both get in (invariants 6 and 7)")
    void twoWaiters(Race race) {
        ThreadPool pool = pool(race, new WaitPolicy(1, HOURS));
        RaceTask running = saturate(race, pool);
        RaceTask first = race.task("task A");
        RaceTask second = race.task("task B");

        race.actor("first", () -> pool.execute(first)).startFirst();
        race.actor("second", () -> pool.execute(second));
        race.actor("releaser", running::release);
        race.run();

        race.check(
                first.runs() == 1 && second.runs() == 1, "The tasks ran %d and %d times.", first.runs(), second.runs());
    }

    @RaceTest
    @DisplayName("discard-oldest: of two new tasks and a queue of one, exactly one runs (invariant 4)")
    void twoEvictors(Race race) {
        ThreadPool pool = pool(race, new DiscardOldestPolicy());
        RaceTask running = saturate(race, pool);
        RaceTask first = race.task("task A");
        RaceTask second = race.task("task B");

        race.actor("first", () -> pool.execute(first));
        race.actor("second", () -> pool.execute(second));
        race.run();
        running.release();
        race.settle();

        race.check(first.runs() + second.runs() == 1, "The tasks ran %d and %d times.", first.runs(), second.runs());
    }

    private static ThreadPool pool(Race race, RejectionPolicy policy) {
        return new ThreadPool(1, 1, 1, MINUTES, new ArrayBlockingQueue<>(1), race.threadFactory(), policy);
    }

    private static RaceTask saturate(Race race, ThreadPool pool) {
        RaceTask running = race.heldTask("running task");
        pool.execute(running);
        pool.execute(race.task("queued task"));
        race.settle();
        return running;
    }
}
