package poolkatas.katas.overflow;

import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import poolkatas.overflow.Job;
import poolkatas.overflow.JobHandler;
import poolkatas.overflow.OverflowPool;
import poolkatas.overflow.PoolSettings;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.ManualTimer;
import poolkatas.testkit.race.Actor;
import poolkatas.testkit.race.Race;
import poolkatas.testkit.race.RaceTest;

/** No poll comes in these tests unless an actor makes it, so a lost wake-up stays lost. */
@KataTest
@Order(2)
class OverflowRaceTest {

    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final Job HELD = new Job("held", "");

    private final MemoryStore store = new MemoryStore();
    private final ManualTimer timer = new ManualTimer();
    private final CountDownLatch release = new CountDownLatch(1);
    private final List<String> ran = new ArrayList<>();

    @RaceTest
    @DisplayName("a job that is stored while the worker runs out of work still runs (invariant 2)")
    void storedJobRuns(Race race) {
        OverflowPool pool = saturatedPool(race);

        race.actor("submitter", () -> pool.submit(job("b")));
        race.actor("releaser", release::countDown);
        race.run();

        checkRan(race, "a", "b");
    }

    @RaceTest
    @DisplayName("a job that is stored while a claim finds nothing still runs (invariant 2)")
    void jobStoredDuringAnEmptyClaim(Race race) {
        OverflowPool pool = poolInItsLastStoredJob(race);

        race.actor("submitter", () -> pool.submit(job("a")));
        race.actor("releaser", release::countDown);
        race.run();

        checkRan(race, "a");
    }

    @RaceTest
    @DisplayName("jobs keep their order while one backlog ends and the next begins (invariant 3)")
    void orderSurvivesTheEndOfABacklog(Race race) {
        OverflowPool pool = poolInItsLastStoredJob(race);

        race.actor("releaser", release::countDown);
        race.actor("submitter", () -> Stream.of("a", "b", "c", "d").forEach(name -> pool.submit(job(name))));
        race.run();

        checkRan(race, "a", "b", "c", "d");
    }

    @RaceTest
    @DisplayName("a job that a poll finds while the last worker retires still runs (invariant 2)")
    void pollAgainstRetirement(Race race) {
        OverflowPool pool = start(race, 1);
        pool.submit(job("a"));
        race.settle();
        store.add(job("b"));

        race.actor("timer", () -> timer.advance(MINUTE));
        race.timePasses(1, MINUTES);
        race.run();

        checkRan(race, "a", "b");
    }

    @RaceTest
    @DisplayName("a job submitted during shutdown() is refused, run or stored, and only one of these (invariant 7)")
    void submitAgainstShutdown(Race race) throws InterruptedException {
        OverflowPool pool = saturatedPool(race);

        Actor<Void> submitter =
                race.actor("submitter", () -> pool.submit(job("b"))).mayThrow(RejectedExecutionException.class);
        race.actor("closer", () -> {
            pool.shutdown();
            release.countDown();
        });
        race.run();

        int copies = Collections.frequency(ran, "b") + Collections.frequency(store.jobs(), job("b"));
        race.check(
                copies == (submitter.threw() ? 0 : 1),
                "submit(b) %s. The jobs that ran are %s, and the store holds %s.",
                submitter.outcome(),
                ran,
                store.jobs());
        race.check(pool.awaitTermination(1, SECONDS), "The pool never terminated.");
    }

    /** One worker, held in a job, and the job "a" in the one place. */
    private OverflowPool saturatedPool(Race race) {
        OverflowPool pool = start(race, 1);
        pool.submit(HELD);
        race.settle();
        pool.submit(job("a"));
        return pool;
    }

    private OverflowPool poolInItsLastStoredJob(Race race) {
        store.add(HELD);
        OverflowPool pool = start(race, 2);
        race.settle();
        return pool;
    }

    private OverflowPool start(Race race, int capacity) {
        store.afterCall = call -> race.step("the store has answered " + call + "()");
        JobHandler handler = job -> {
            if (job.equals(HELD)) {
                release.await();
            } else {
                ran.add(job.type());
            }
        };
        PoolSettings settings = new PoolSettings(1, capacity, MINUTE, MINUTE);
        return OverflowPool.start(settings, store, handler, race.threadFactory(), timer, outage -> {});
    }

    private void checkRan(Race race, String... expected) {
        race.check(
                ran.equals(List.of(expected)),
                "Expected the jobs %s to run, in that order, but these did: %s. The store holds %s.",
                List.of(expected),
                ran,
                store.jobs());
    }

    private static Job job(String name) {
        return new Job(name, "");
    }
}
