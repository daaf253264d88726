package poolkatas.katas.handoffqueue;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import poolkatas.queue.HandoffQueue;
import poolkatas.testkit.contract.Deadlines;
import poolkatas.testkit.contract.ProducerRaceContract;
import poolkatas.testkit.race.Actor;
import poolkatas.testkit.race.Race;
import poolkatas.testkit.race.RaceTest;

/** Step 5: the orders in which partners, interrupts and the clock can meet. */
@Order(5)
class HandoffQueueRaceTest extends ProducerRaceContract {

    @Override
    protected <E> BlockingQueue<E> newQueue(int capacity) {
        return new HandoffQueue<>();
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("of two polls for one waiting producer, exactly one gets its item (invariant 1)")
    void twoPollsForOneProducer(Race race) {
        BlockingQueue<String> queue = new HandoffQueue<>();
        race.actor("producer", () -> queue.put("a")).startFirst();

        Actor<String> first = race.actorWithResult("consumer-1", queue::poll);
        Actor<String> second = race.actorWithResult("consumer-2", queue::poll);
        race.run();

        checkDelivered(race, queue, List.of("a"), List.of(first, second));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("a timed poll() that is passed over for another consumer waits only for the time left (invariant 4)")
    void passedOverPollKeepsItsDeadline(Race race) {
        BlockingQueue<String> queue = new HandoffQueue<>();
        race.actor("earlier", queue::take).mayBlock().startFirst();
        Actor<?> waiter = Deadlines.waitTenMinutes(race, queue::poll);
        race.actor("later", queue::take).mayBlock().startFirst();

        Deadlines.assertKept(race, "poll()", waiter, () -> queue.offer("a"));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("so does a timed offer() that is passed over for another producer (invariant 4)")
    void passedOverOfferKeepsItsDeadline(Race race) {
        BlockingQueue<String> queue = new HandoffQueue<>();
        race.actor("earlier", () -> queue.put("a")).mayBlock().startFirst();
        Actor<?> waiter = Deadlines.waitTenMinutes(race, (time, unit) -> queue.offer("b", time, unit));
        race.actor("later", () -> queue.put("c")).mayBlock().startFirst();

        Deadlines.assertKept(race, "offer()", waiter, queue::poll);
    }
}
