package poolkatas.testkit.contract;

import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MINUTES;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.DisplayName;
import poolkatas.testkit.race.Actor;
import poolkatas.testkit.race.Race;
import poolkatas.testkit.race.RaceTest;

/** The races around a waiting producer as well, in any queue that can be full. A handoff queue always is. */
public abstract class ProducerRaceContract extends ConsumerRaceContract {

    private final List<String> accepted = new ArrayList<>();

    protected ProducerRaceContract() {}

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("a put() to a full queue and a take() always meet (invariant 3)")
    final void putMeetsTake(Race race) {
        BlockingQueue<String> queue = fullQueue(1);

        race.actor("producer", () -> put(queue, "a"));
        Actor<String> consumer = race.actorWithResult("consumer", queue::take);
        race.run();

        checkDelivered(race, queue, accepted, List.of(consumer));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("of two offers for the last place, exactly one gets it (invariant 2)")
    final void twoOffersForOnePlace(Race race) {
        BlockingQueue<String> queue = fullQueue(2);
        // From a queue that stores items, this takes one at once. At a handoff queue it waits, and so is the place.
        Actor<String> consumer = race.actorWithResult("consumer", queue::take).startFirst();

        Actor<Boolean> first = race.actorWithResult("producer-1", () -> note("a", queue.offer("a")));
        Actor<Boolean> second = race.actorWithResult("producer-2", () -> note("b", queue.offer("b")));
        race.run();

        race.check(
                succeeded(first) != succeeded(second),
                "There was a place for one item, but one offer() %s and the other %s.",
                first.outcome(),
                second.outcome());
        checkDelivered(race, queue, accepted, List.of(consumer));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("two takes wake two producers (invariant 3)")
    final void burstWakesEveryProducer(Race race) {
        BlockingQueue<String> queue = fullQueue(2);
        race.actor("producer-1", () -> put(queue, "a")).startFirst();
        race.actor("producer-2", () -> put(queue, "b")).startFirst();

        Actor<String> first = race.actorWithResult("consumer-1", queue::take);
        Actor<String> second = race.actorWithResult("consumer-2", queue::take);
        race.run();

        checkDelivered(race, queue, accepted, List.of(first, second));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("two producers and two consumers all get through the narrowest queue (invariant 3)")
    final void producersAndConsumersAllFinish(Race race) {
        BlockingQueue<String> queue = newQueue(1);
        Actor<String> first = race.actorWithResult("consumer-1", queue::take).startFirst();
        Actor<String> second = race.actorWithResult("consumer-2", queue::take).startFirst();

        race.actor("producer-1", () -> put(queue, "a"));
        race.actor("producer-2", () -> put(queue, "b"));
        race.run();

        checkDelivered(race, queue, accepted, List.of(first, second));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("a put() that wakes and finds no room goes on waiting (invariant 2)")
    final void wokenPutLooksAgain(Race race) {
        BlockingQueue<String> queue = fullQueue(1);
        checkWaitsOn(race, queue, () -> put(queue, "a"));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("so does a timed offer() that has time left (invariants 2 and 4)")
    final void wokenOfferLooksAgain(Race race) {
        BlockingQueue<String> queue = fullQueue(1);
        checkWaitsOn(race, queue, () -> note("a", queue.offer("a", 1, HOURS)));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("an offer() whose time ends as a consumer comes says truly what became of its item (invariant 4)")
    final void timeOutAgainstPoll(Race race) {
        BlockingQueue<String> queue = fullQueue(1);
        race.actor("producer", () -> note("a", queue.offer("a", 1, MINUTES))).startFirst();

        Actor<String> consumer = race.actorWithResult("consumer", queue::poll);
        race.timePasses(1, MINUTES);
        race.run();

        checkDelivered(race, queue, accepted, List.of(consumer));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("a producer whose time ends does not leave another asleep beside free room (invariants 3 and 4)")
    final void timeOutWastesNoRoom(Race race) {
        BlockingQueue<String> queue = fullQueue(1);
        Actor<Boolean> hasty = race.actorWithResult("hasty", () -> note("a", queue.offer("a", 1, MINUTES)))
                .startFirst();
        Actor<Void> patient =
                race.actor("patient", () -> put(queue, "b")).mayBlock().startFirst();

        race.actor("consumer", queue::take);
        race.timePasses(1, MINUTES);
        race.run();

        race.check(
                succeeded(hasty) == patient.isBlocked(),
                "One take() should let one producer go on, but offer() %s and put() %s.",
                hasty.outcome(),
                patient.outcome());
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("a put() that is interrupted as a consumer comes either throws or delivers (invariant 5)")
    final void interruptAgainstConsumer(Race race) {
        BlockingQueue<String> queue = fullQueue(1);
        Actor<Boolean> producer = interruptedAtAnyStep(race, "producer", () -> put(queue, "a"));

        Actor<String> consumer = race.actorWithResult("consumer", queue::poll);
        race.run();

        checkInterruptNotLost(race, producer);
        checkDelivered(race, queue, accepted, List.of(consumer));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("a timed offer() that wakes in vain waits only for the time that is left (invariant 4)")
    final void offerKeepsItsDeadline(Race race) {
        BlockingQueue<String> queue = fullQueue(1);
        Actor<?> waiter = Deadlines.waitTenMinutes(race, (time, unit) -> queue.offer("a", time, unit));

        Deadlines.assertKept(race, "offer()", waiter, () -> {
            queue.poll();
            queue.offer("b");
        });
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("a timed offer() does not care what time of day it is (invariant 4)")
    final void offerIgnoresTheTimeOfDay(Race race) {
        BlockingQueue<String> queue = fullQueue(1);

        Deadlines.assertIgnoresTheTimeOfDay(race, "offer()", (time, unit) -> queue.offer("a", time, unit));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("a put() with no room sleeps for hours on end (invariant 3)")
    final void waitingPutStaysAsleep(Race race) {
        BlockingQueue<String> queue = fullQueue(1);
        race.actor("producer", () -> queue.put("a")).mayBlock().startFirst();

        Deadlines.assertNobodyWakes(race, "put()");
    }

    private void checkWaitsOn(Race race, BlockingQueue<String> queue, Callable<Boolean> call) {
        Actor<Boolean> producer =
                race.actorWithResult("producer", call).mayBlock().startFirst();

        race.actor("consumer", queue::take);
        Actor<Boolean> thief = race.actorWithResult("thief", () -> queue.offer("b"));
        race.run();

        race.check(
                succeeded(thief) ? producer.isBlocked() : succeeded(producer),
                "One take() makes room for one item, but the thief's offer() %s and the waiting producer %s.",
                thief.outcome(),
                producer.outcome());
    }

    private BlockingQueue<String> fullQueue(int capacity) {
        BlockingQueue<String> queue = newQueue(capacity);
        for (int i = 1; i <= capacity; i++) {
            note("old-" + i, queue.offer("old-" + i));
        }
        return queue;
    }

    private boolean put(BlockingQueue<String> queue, String item) throws InterruptedException {
        queue.put(item);
        return note(item, true);
    }

    private boolean note(String item, boolean wasAccepted) {
        if (wasAccepted) {
            accepted.add(item);
        }
        return wasAccepted;
    }
}
