package poolkatas.testkit.contract;

import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DisplayName;
import poolkatas.testkit.race.Race;
import poolkatas.testkit.race.RaceTest;

/** The promises of {@link ElasticPoolContract} that a race can break. */
public abstract class ElasticPoolRaceContract extends ExecutorServiceRaceContract {

    protected ElasticPoolRaceContract() {}

    /** Makes the pool under test. */
    protected abstract ExecutorService newPool(
            int core, int max, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue, ThreadFactory factory);

    @Override
    protected final ExecutorService newPool(int threads, int capacity, ThreadFactory factory) {
        return newPool(threads, threads, 0, SECONDS, new ArrayBlockingQueue<>(capacity), factory);
    }

    @RaceTest
    @DisplayName("of two tasks that go for the last core slot, one gets it and the other queues (invariant 9)")
    void lastCoreSlot(Race race) {
        ExecutorService pool = pool(race, 1, 2, new ArrayBlockingQueue<>(1));
        Submission first = new Submission(race, pool, race.task("a"));
        Submission second = new Submission(race, pool, race.task("b"));

        race.run();

        first.checkRan();
        second.checkRan();
        race.check(race.threadsStarted() == 1, "The pool grew past core size while its queue had room.");
    }

    @RaceTest
    @DisplayName("of two tasks that go for the last slot below max, exactly one gets it (invariants 2 and 9)")
    void lastSlotBelowMax(Race race) {
        ExecutorService pool = pool(race, 1, 2, new SynchronousQueue<>());
        occupy(race, pool, "running task");
        Submission first = new Submission(race, pool, race.heldTask("a"));
        Submission second = new Submission(race, pool, race.heldTask("b"));

        race.run();

        race.check(race.threadsStarted() == 2, "A pool whose max is 2 started %d threads.", race.threadsStarted());
        race.check(
                first.wasRejected() != second.wasRejected(), "There was room for one, but %s and %s.", first, second);
        first.checkRanOrWasRejected();
        second.checkRanOrWasRejected();
    }

    @RaceTest
    @DisplayName("two tasks that go for two free slots both get one (invariant 9)")
    void twoFreeSlots(Race race) {
        ExecutorService pool = pool(race, 0, 2, new SynchronousQueue<>());
        Submission first = new Submission(race, pool, race.heldTask("a"));
        Submission second = new Submission(race, pool, race.heldTask("b"));

        race.run();

        first.checkRan();
        second.checkRan();
    }

    @RaceTest
    @DisplayName("with core size 0, a task that arrives during shutdown() runs or is rejected (invariants 5 and 9)")
    void queuedFirstTaskAgainstShutdown(Race race) {
        raceShutdown(race, pool(race, 0, 1, new LinkedBlockingQueue<>()));
    }

    @RaceTest
    @DisplayName("a task that a queue gives out despite an interrupt still learns of shutdownNow() (invariant 6)")
    void stopReachesATaskOnItsWay(Race race) {
        raceShutdownNow(race, warmedUp(race, pool(race, 1, 1, new HeedlessQueue()), 1));
    }

    @RaceTest
    @DisplayName("workers that time out together leave the pool at core size (invariant 10)")
    void workersTimeOutTogether(Race race) {
        warmedUp(race, pool(race, 1, 2, new SynchronousQueue<>()), 2);
        race.timePasses(1, MINUTES);

        race.run();
        race.elapse(1, MINUTES);

        race.check(race.threadsAlive() == 1, "A pool of core size 1 is left with %d workers.", race.threadsAlive());
    }

    @RaceTest
    @DisplayName("a task that arrives as the last worker times out still runs (invariants 9 and 10)")
    void taskArrivesAsLastWorkerLeaves(Race race) {
        ExecutorService pool = warmedUp(race, pool(race, 0, 1, new LinkedBlockingQueue<>()), 1);
        race.timePasses(1, MINUTES);
        Submission submission = new Submission(race, pool, race.task("task"));

        race.run();

        submission.checkRan();
    }

    @RaceTest
    @DisplayName("a pool terminates when its last worker times out during shutdown() (invariants 7 and 10)")
    void lastWorkerLeavesDuringShutdown(Race race) {
        ExecutorService pool = warmedUp(race, pool(race, 0, 1, new LinkedBlockingQueue<>()), 1);
        race.timePasses(1, MINUTES);
        race.actor("closer", pool::shutdown);

        race.run();

        checkTerminated(race, pool);
    }

    @RaceTest
    @DisplayName("an idle worker does not keep coming back to look at the queue (invariant 4)")
    void idleWorkerLeavesTheQueueAlone(Race race) {
        WatchedQueue queue = new WatchedQueue();
        warmedUp(race, pool(race, 1, 1, queue), 1);
        queue.looks = 0;

        // The explorer's clock is virtual, so this sees even a slow poll, and takes no time.
        for (int second = 0; second < 10; second++) {
            race.elapse(1, SECONDS);
        }

        race.check(queue.looks <= 1, "An idle worker polled the empty queue %d times in ten seconds.", queue.looks);
    }

    private ExecutorService pool(Race race, int core, int max, BlockingQueue<Runnable> queue) {
        return newPool(core, max, 1, MINUTES, queue, race.threadFactory());
    }

    @SuppressWarnings("serial")
    private static final class WatchedQueue extends LinkedBlockingQueue<Runnable> {
        private int looks;

        @Override
        public @Nullable Runnable poll() {
            looks++;
            return super.poll();
        }

        @Override
        public @Nullable Runnable poll(long timeout, TimeUnit unit) throws InterruptedException {
            looks++;
            return super.poll(timeout, unit);
        }

        @Override
        public boolean isEmpty() {
            looks++;
            return super.isEmpty();
        }
    }
}
