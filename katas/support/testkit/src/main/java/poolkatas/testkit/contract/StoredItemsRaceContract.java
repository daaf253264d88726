package poolkatas.testkit.contract;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.DisplayName;
import poolkatas.testkit.race.Actor;
import poolkatas.testkit.race.Race;
import poolkatas.testkit.race.RaceTest;

/** The races among the calls that never wait, in any queue that stores items. */
public abstract class StoredItemsRaceContract extends QueueRaceFixture {

    protected StoredItemsRaceContract() {}

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("two items offered at once are both kept (invariant 1)")
    final void twoOffersAreBothKept(Race race) {
        BlockingQueue<String> queue = queueOf(3, "a");

        race.actor("producer-1", () -> queue.offer("b"));
        race.actor("producer-2", () -> queue.offer("c"));
        race.run();

        checkDelivered(race, queue, List.of("a", "b", "c"), List.of());
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("of two polls for the last item, exactly one gets it (invariant 1)")
    final void twoPollsForOneItem(Race race) {
        BlockingQueue<String> queue = queueOf(2, "a");

        Actor<String> first = race.actorWithResult("consumer-1", queue::poll);
        Actor<String> second = race.actorWithResult("consumer-2", queue::poll);
        race.run();

        race.check(itemOf(first) != null || itemOf(second) != null, "Both polls returned null beside an item.");
        checkDelivered(race, queue, List.of("a"), List.of(first, second));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("a poll() and an offer() at once lose nothing, from an empty queue or not (invariant 1)")
    final void pollAgainstOffer(Race race) {
        BlockingQueue<String> queue = queueOf(3);

        race.actor("producer", () -> List.of("a", "b").forEach(queue::offer));
        Actor<String> consumer = race.actorWithResult("consumer", queue::poll);
        race.run();

        race.check(!"b".equals(itemOf(consumer)), "poll() returned b, ahead of a.");
        checkDelivered(race, queue, List.of("a", "b"), List.of(consumer));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("an item goes to remove() or to poll(), not to both (invariant 1)")
    final void removeAgainstPoll(Race race) {
        BlockingQueue<String> queue = queueOf(3, "a", "b");

        Actor<String> remover = race.actorWithResult("remover", () -> queue.remove("a") ? "a" : null);
        Actor<String> consumer = race.actorWithResult("consumer", queue::poll);
        race.run();

        checkDelivered(race, queue, List.of("a", "b"), List.of(remover, consumer));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("removing the last item does not lose one that is being added (invariant 1)")
    final void removeAgainstOffer(Race race) {
        BlockingQueue<String> queue = queueOf(3, "a", "b");

        race.actor("remover", () -> queue.remove("b"));
        race.actor("producer", () -> queue.offer("c"));
        race.run();

        checkDelivered(race, queue, List.of("a", "c"), List.of());
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("drainTo() neither loses nor doubles what others add and take meanwhile (invariant 1)")
    final void drainAgainstOthers(Race race) {
        BlockingQueue<String> queue = queueOf(3, "a", "b");
        List<String> sink = new ArrayList<>();

        race.actor("drainer", () -> queue.drainTo(sink));
        Actor<String> other = race.actorWithResult("other", () -> queue.offer("c") ? queue.poll() : null);
        race.run();

        List<String> notDrained = new ArrayList<>(List.of("a", "b", "c"));
        race.check(sink.stream().allMatch(notDrained::remove), "drainTo() gave %s, out of [a, b, c].", sink);
        checkDelivered(race, queue, notDrained, List.of(other));
    }

    @RaceTest(schedules = SCHEDULES)
    @DisplayName("peek(), size() and toArray() are safe while the queue changes (invariant 1)")
    final void lookingIsSafe(Race race) {
        BlockingQueue<String> queue = queueOf(1, "a");

        race.actor("changer", () -> {
            queue.poll();
            queue.offer("b");
        });
        race.actor("onlooker", () -> {
            String head = queue.peek();
            int size = queue.size();
            int room = queue.remainingCapacity();
            List<Object> copy = Arrays.asList(queue.toArray());
            race.check(head == null || List.of("a", "b").contains(head), "peek() returned %s.", head);
            race.check(size >= 0 && size <= 1 && room >= 0, "size() said %d and remainingCapacity() %d.", size, room);
            race.check(!copy.contains(null), "toArray() returned %s.", copy);
        });
        race.run();

        checkDelivered(race, queue, List.of("b"), List.of());
    }
}
