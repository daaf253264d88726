package poolkatas.testkit.race;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Nested;
import poolkatas.samples.Helpers;

/** Threads that the code starts itself, and code that would never end. */
class ThreadsTest {

    private final Helpers helpers = new Helpers();

    @RaceTest
    void startAndJoinPublishSafely(Race race) {
        Actor<Integer> caller = race.actorWithResult("caller", () -> helpers.computeInThread(true));
        race.run();

        assertThat(caller.result()).isEqualTo(2);
    }

    @Finds({"Data race on Helpers.result", "worker-1"})
    @RaceTest
    void missingJoin(Race race) {
        race.actor("caller", () -> helpers.computeInThread(false));
        race.run();
    }

    @Finds("A thread died of java.lang.NullPointerException: no name yet")
    @RaceTest
    void startBeforeTheLastFinalField(Race race) {
        race.actor("builder", Helpers.Hasty::new);
        race.run();

        race.check(race.uncaught().isEmpty(), "The thread failed.");
    }

    @RaceTest
    void sleepingPollerGetsItsTurn(Race race) {
        runTaskOnPoller(race, 10);
    }

    @RaceTest
    void spinningPollerGetsItsTurn(Race race) {
        runTaskOnPoller(race, 0);
    }

    @RaceTest
    void pollerThatWasPausedStillGetsItsLastLook(Race race) {
        helpers.startPolling(100);
        race.actor("closer", helpers::stop);
        race.run();

        assertThat(race.threadsAlive()).isZero();
    }

    @Finds("Data race on Helpers.plainStop")
    @RaceTest
    void missingVolatile(Race race) {
        helpers.startPolling(10);
        race.settle();
        race.actor("closer", helpers::stopWithPlainFlag);
        race.run();
    }

    @RaceTest
    void longLoopIsNoHang(Race race) {
        Actor<Integer> adder = race.actorWithResult("adder", () -> Helpers.sumAtLength(50_000));
        race.run();

        assertThat(adder.result()).isEqualTo(50_000);
    }

    @Finds({"adder never returns", "adder still spins in Helpers.java:"})
    @RaceTest
    void endlessLoop(Race race) {
        race.actor("adder", () -> Helpers.sumAtLength(Integer.MAX_VALUE));
        race.run();
    }

    @Finds("Threads are started without end")
    @RaceTest
    void endlessThreads(Race race) {
        race.actor("starter", Helpers::startWithoutEnd);
        race.run();
    }

    @Finds("never come to rest")
    @RaceTest
    void endlessWakeUps(Race race) {
        BlockingQueue<String> left = new LinkedBlockingQueue<>();
        BlockingQueue<String> right = new LinkedBlockingQueue<>();
        left.add("ball");
        race.actor("ping", () -> Helpers.bounce(left, right));
        race.actor("pong", () -> Helpers.bounce(right, left));
        race.run();
    }

    @Finds("The test hangs")
    @RaceTest
    void hangInTheTestItself(Race race) throws InterruptedException {
        new CountDownLatch(1).await();
    }

    @RaceTest
    void deathOfAWorkerIsRecorded(Race race) {
        race.threadFactory().newThread(race.failingTask("task")).start();
        race.settle();

        assertThat(race.uncaught()).singleElement().isInstanceOf(IllegalStateException.class);
        assertThat(race.threadsAlive()).isZero();
    }

    @Nested
    class EachRunStartsAfresh {

        @RaceTest
        void withEmptyThreadLocals(Race race) {
            Actor<Boolean> first = race.actorWithResult("first", Helpers::threadLocalWasUsed);
            Actor<Boolean> second = race.actorWithResult("second", Helpers::threadLocalWasUsed);
            race.run();

            race.check(!first.result() && !second.result(), "A thread saw another's value.");
        }

        @RaceTest
        void withTheSameHashCodes(Race race) {
            Actor<Integer> first = race.actorWithResult("first", Helpers::firstOfHashSet);
            race.actor("second", helpers::stop);
            race.actor("third", helpers::stop);
            race.run();

            assertThat(first.result()).isZero();
        }
    }

    private void runTaskOnPoller(Race race, long millis) {
        helpers.startPolling(millis);
        race.settle();
        RaceTask task = race.task("task");
        race.actor("submitter", () -> helpers.submit(task));
        race.run();

        assertThat(task.runs()).isOne();
        assertThat(race.threadsAlive()).isOne();
    }
}
