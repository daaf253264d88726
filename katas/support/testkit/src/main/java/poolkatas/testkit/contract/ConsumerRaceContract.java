package poolkatas.testkit.contract;

import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MINUTES;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.DisplayName;
import poolkatas.testkit.race.Actor;
import poolkatas.testkit.race.Race;
import poolkatas.testkit.race.RaceTest;

/** The races around a waiting consumer, in any blocking queue. */
public abstract class ConsumerRaceContract extends QueueRaceFixture {

    protected ConsumerRaceContract() {}

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("a take() and a put() always meet (invariant 3)")
    final void takeMeetsPut(Race race) {
        BlockingQueue<String> queue = newQueue(1);

        Actor<String> consumer = race.actorWithResult("consumer", queue::take);
        race.actor("producer", () -> queue.put("a"));
        race.run();

        checkDelivered(race, queue, List.of("a"), List.of(consumer));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("a burst of two items wakes two consumers (invariant 3)")
    final void burstWakesEveryConsumer(Race race) {
        BlockingQueue<String> queue = newQueue(2);
        Actor<String> first = race.actorWithResult("consumer-1", queue::take).startFirst();
        Actor<String> second = race.actorWithResult("consumer-2", queue::take).startFirst();

        race.actor("producer", () -> {
            queue.put("a");
            queue.put("b");
        });
        race.run();

        checkDelivered(race, queue, List.of("a", "b"), List.of(first, second));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("a take() that wakes and finds nothing goes on waiting (invariant 3)")
    final void wokenTakeLooksAgain(Race race) {
        BlockingQueue<String> queue = newQueue(2);
        checkWaitsOn(race, queue, "take()", queue::take);
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("so does a timed poll() that has time left (invariant 4)")
    final void wokenPollLooksAgain(Race race) {
        BlockingQueue<String> queue = newQueue(2);
        checkWaitsOn(race, queue, "poll(1, HOURS)", () -> queue.poll(1, HOURS));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("an item that comes just as the time ends is delivered, kept or refused, never lost (invariant 4)")
    final void timeOutAgainstOffer(Race race) {
        BlockingQueue<String> queue = newQueue(1);
        Actor<String> consumer =
                race.actorWithResult("consumer", () -> queue.poll(1, MINUTES)).startFirst();

        Actor<Boolean> producer = race.actorWithResult("producer", () -> queue.offer("a"));
        race.timePasses(1, MINUTES);
        race.run();

        checkDelivered(race, queue, succeeded(producer) ? List.of("a") : List.of(), List.of(consumer));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("a consumer whose time ends does not leave another asleep beside an item (invariants 3 and 4)")
    final void timeOutWastesNoWakeUp(Race race) {
        BlockingQueue<String> queue = newQueue(1);
        Actor<String> hasty =
                race.actorWithResult("hasty", () -> queue.poll(1, MINUTES)).startFirst();
        Actor<String> patient = waitingTake(race, "patient", queue);

        race.actor("producer", () -> queue.put("a"));
        race.timePasses(1, MINUTES);
        race.run();

        checkSomebodyGotIt(race, hasty, patient);
        checkDelivered(race, queue, List.of("a"), List.of(hasty, patient));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("when an interrupt and an item come together, neither is lost (invariant 5)")
    final void interruptAgainstItem(Race race) {
        BlockingQueue<String> queue = newQueue(1);
        Actor<String> consumer = interruptedAtAnyStep(race, "consumer", queue::take);

        Actor<Boolean> producer = race.actorWithResult("producer", () -> queue.offer("a"));
        race.run();

        checkInterruptNotLost(race, consumer);
        checkDelivered(race, queue, succeeded(producer) ? List.of("a") : List.of(), List.of(consumer));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("an interrupted consumer does not leave another asleep beside an item (invariants 3 and 5)")
    final void interruptWastesNoWakeUp(Race race) {
        BlockingQueue<String> queue = newQueue(1);
        Actor<String> unlucky = interruptedAtAnyStep(race, "unlucky", queue::take);
        Actor<String> patient = waitingTake(race, "patient", queue);

        race.actor("producer", () -> queue.put("a"));
        race.run();

        checkSomebodyGotIt(race, unlucky, patient);
        checkDelivered(race, queue, List.of("a"), List.of(unlucky, patient));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("a timed poll() that wakes in vain waits only for the time that is left (invariant 4)")
    final void pollKeepsItsDeadline(Race race) {
        BlockingQueue<String> queue = newQueue(2);
        Actor<?> waiter = Deadlines.waitTenMinutes(race, queue::poll);

        Deadlines.assertKept(race, "poll()", waiter, () -> {
            queue.offer("a");
            queue.poll();
        });
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("a timed poll() does not care what time of day it is (invariant 4)")
    final void pollIgnoresTheTimeOfDay(Race race) {
        BlockingQueue<String> queue = newQueue(1);

        Deadlines.assertIgnoresTheTimeOfDay(race, "poll()", queue::poll);
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("a take() with nothing to take sleeps for hours on end (invariant 3)")
    final void waitingTakeStaysAsleep(Race race) {
        waitingTake(race, "consumer", newQueue(1));

        Deadlines.assertNobodyWakes(race, "take()");
    }

    /** Starts a call, and adds an actor that interrupts it. A call that returns stays until the interrupt has come. */
    protected static <T> Actor<T> interruptedAtAnyStep(Race race, String name, Callable<T> call) {
        Semaphore interrupted = new Semaphore(0);
        Actor<T> actor = race.actorWithResult(name, () -> {
                    T result = call.call();
                    interrupted.acquireUninterruptibly();
                    return result;
                })
                .mayThrow(InterruptedException.class)
                .startFirst();
        race.actor("interrupter", () -> {
            actor.interrupt();
            interrupted.release();
        });
        return actor;
    }

    protected static void checkInterruptNotLost(Race race, Actor<?> actor) {
        race.check(
                actor.threw() || actor.isInterrupted(),
                "The %s was interrupted, but it %s and its interrupt flag is clear.",
                actor,
                actor.outcome());
    }

    private static Actor<String> waitingTake(Race race, String name, BlockingQueue<String> queue) {
        return race.actorWithResult(name, queue::take).mayBlock().startFirst();
    }

    private static void checkSomebodyGotIt(Race race, Actor<String> leaver, Actor<String> patient) {
        race.check(
                itemOf(leaver) != null || !patient.isBlocked(),
                "put(a) has returned and one consumer %s, but the other sleeps on beside the item.",
                leaver.outcome());
    }

    private static void checkWaitsOn(Race race, BlockingQueue<String> queue, String method, Callable<String> call) {
        Actor<String> consumer =
                race.actorWithResult("consumer", call).mayBlock().startFirst();

        race.actor("producer", () -> queue.put("a"));
        Actor<String> thief = race.actorWithResult("thief", queue::poll);
        race.run();

        race.check(consumer.isBlocked() || itemOf(consumer) != null, "%s returned null instead of waiting.", method);
        checkDelivered(race, queue, List.of("a"), List.of(consumer, thief));
    }
}
