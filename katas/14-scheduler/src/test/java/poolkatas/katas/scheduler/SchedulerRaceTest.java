package poolkatas.katas.scheduler;

import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MINUTES;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledFuture;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import poolkatas.schedule.ScheduledPool;
import poolkatas.schedule.TimerQueue;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.race.Actor;
import poolkatas.testkit.race.Race;
import poolkatas.testkit.race.RaceTask;
import poolkatas.testkit.race.RaceTest;

@KataTest
@Order(6)
class SchedulerRaceTest {

    private static final long MINUTE = MINUTES.toMillis(1);

    @RaceTest
    @DisplayName("a timer offered just as a thread begins to wait is not missed (invariant 2)")
    void offerAsTheWaitBegins(Race race) {
        BlockingQueue<Runnable> queue = new TimerQueue();
        queue.add(new Timer("the far-off timer", 60 * MINUTE));
        Timer due = new Timer("the due timer", 0);

        Actor<Runnable> taker = race.actorWithResult("taker", queue::take).mayBlock();
        race.actor("offerer", () -> queue.offer(due));
        race.run();

        race.check(!taker.isBlocked() && taker.result() == due, "A timer is due, but take() %s.", taker.outcome());
    }

    @RaceTest
    @DisplayName("a waiter that wakes to find its timer gone does not take the next one early (invariant 1)")
    void wokenWaiterLooksAgain(Race race) {
        BlockingQueue<Runnable> queue = new TimerQueue();
        Timer farOff = new Timer("the far-off timer", 60 * MINUTE);
        queue.add(farOff);

        Actor<Runnable> taker =
                race.actorWithResult("taker", queue::take).mayBlock().startFirst();
        race.actor("offerer", () -> queue.offer(new Timer("the due timer", 0)));
        race.actor("rival", queue::poll);
        race.run();

        race.check(taker.isBlocked() || taker.result() != farOff, "take() returned a timer an hour early.");
    }

    @RaceTest
    @DisplayName("when a waiter is interrupted, another gets the timer (invariant 2)")
    void interruptedWaiterHandsOver(Race race) {
        BlockingQueue<Runnable> queue = new TimerQueue();
        queue.add(new Timer("the timer", MINUTE));
        Actor<Runnable> first = race.actorWithResult("first", queue::take)
                .mayThrow(InterruptedException.class)
                .mayBlock()
                .startFirst();
        Actor<Runnable> second =
                race.actorWithResult("second", queue::take).mayBlock().startFirst();

        race.actor("interrupter", first::interrupt);
        race.timePasses(2, MINUTES);
        race.run();
        race.elapse(2, MINUTES); // For a waiter that set its alarm just as the time passed.

        race.check(queue.isEmpty(), "The timer is due and still queued. The second take() %s.", second.outcome());
    }

    @RaceTest
    @DisplayName("when a waiter times out, another gets the timer (invariant 2)")
    void timedOutWaiterHandsOver(Race race) {
        BlockingQueue<Runnable> queue = new TimerQueue();
        queue.add(new Timer("the timer", 10 * MINUTE));
        race.actorWithResult("poller", () -> queue.poll(1, MINUTES)).mayBlock().startFirst();
        Actor<Runnable> taker =
                race.actorWithResult("taker", queue::take).mayBlock().startFirst();

        race.timePasses(2, MINUTES);
        race.run();
        race.elapse(20, MINUTES);

        race.check(!taker.isBlocked(), "poll() has given up and the timer is due, but take() is still blocked.");
    }

    @RaceTest
    @DisplayName("a wake-up does not restart the time-out of poll() (invariant 1)")
    void timeOutDoesNotRestart(Race race) {
        BlockingQueue<Runnable> queue = new TimerQueue();
        Actor<Runnable> poller = race.actorWithResult("poller", () -> queue.poll(3, MINUTES))
                .mayBlock()
                .startFirst();

        race.elapse(2, MINUTES);
        race.actor("offerer", () -> queue.offer(new Timer("the far-off timer", 60 * MINUTE)));
        race.run();
        race.elapse(2, MINUTES);

        race.check(!poller.isBlocked(), "Four minutes have passed, but poll(3, MINUTES) is still blocked.");
    }

    @RaceTest
    @DisplayName("any thread may ask for the delay while a periodic task runs (invariant 3)")
    void delayIsSafeToRead(Race race) {
        ScheduledPool pool = new ScheduledPool(1, race.threadFactory());
        RaceTask task = race.heldTask("periodic task");
        ScheduledFuture<?> future = pool.scheduleAtFixedRate(task, 0, 60, MINUTES);
        race.settle();

        race.actor("releaser", task::release);
        Actor<Long> reader = race.actorWithResult("reader", () -> future.getDelay(MINUTES));
        race.run();

        race.check(
                reader.result() == 0 || reader.result() >= 59,
                "getDelay(MINUTES) %s, which is neither this run nor the next.",
                reader.outcome());
    }

    @RaceTest
    @DisplayName("a task scheduled during shutdown() is rejected, cancelled or run (invariant 5)")
    void scheduleDuringShutdown(Race race) {
        ScheduledPool pool = idlePool(race);
        RaceTask task = race.task("task");

        Actor<Future<?>> submitter = race.<Future<?>>actorWithResult("submitter", () -> pool.submit(task))
                .mayThrow(RejectedExecutionException.class);
        race.actor("closer", pool::shutdown);
        race.run();

        race.check(!submitter.threw() || task.runs() == 0, "The task was rejected, and ran as well.");
        race.check(
                submitter.threw() || submitter.result().isDone(),
                "The task was accepted, but never ran and was never cancelled.");
        race.check(pool.isTerminated(), "The pool never terminated.");
    }

    @RaceTest
    @DisplayName("a delayed task that is rejected during shutdown() does not hold up termination (invariant 5)")
    void delayedTaskDuringShutdown(Race race) {
        ScheduledPool pool = idlePool(race);

        Actor<Void> submitter = race.actor("submitter", () -> pool.schedule(() -> {}, 1, HOURS))
                .mayThrow(RejectedExecutionException.class);
        race.actor("closer", pool::shutdown);
        race.run();

        race.elapse(submitter.threw() ? 0 : 2, HOURS);
        race.check(pool.isTerminated(), "schedule() %s, and the pool never terminated.", submitter.outcome());
    }

    @RaceTest
    @DisplayName("a periodic task scheduled during shutdown() does not keep the pool alive (invariant 5)")
    void periodicDuringShutdown(Race race) {
        ScheduledPool pool = idlePool(race);

        Actor<Future<?>> submitter = race.<Future<?>>actorWithResult(
                        "submitter", () -> pool.scheduleAtFixedRate(() -> {}, 1, 1, HOURS))
                .mayThrow(RejectedExecutionException.class);
        race.actor("closer", pool::shutdown);
        race.run();

        race.check(
                submitter.threw() || submitter.result().isCancelled(),
                "The periodic task was neither rejected nor cancelled.");
        race.check(pool.isTerminated(), "The pool never terminated.");
    }

    @RaceTest
    @DisplayName("a run that ends during shutdown() does not put its task back for good (invariant 5)")
    void runEndsDuringShutdown(Race race) {
        ScheduledPool pool = new ScheduledPool(1, race.threadFactory());
        RaceTask task = race.heldTask("periodic task");
        ScheduledFuture<?> future = pool.scheduleAtFixedRate(task, 0, 1, HOURS);
        race.settle();

        race.actor("releaser", task::release);
        race.actor("closer", pool::shutdown);
        race.run();

        race.check(future.isCancelled(), "The pool is shut down, but the periodic task is waiting for its next run.");
        race.check(pool.isTerminated(), "The pool never terminated.");
    }

    private static ScheduledPool idlePool(Race race) {
        ScheduledPool pool = new ScheduledPool(1, race.threadFactory());
        pool.prestartCoreThread();
        race.settle();
        return pool;
    }
}
