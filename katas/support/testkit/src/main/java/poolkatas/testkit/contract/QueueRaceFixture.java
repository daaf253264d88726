package poolkatas.testkit.contract;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import poolkatas.testkit.race.Actor;
import poolkatas.testkit.race.Race;

/** The base of the queues' race contracts, which mostly end by counting where every item went. */
public abstract class QueueRaceFixture extends QueueFixture {

    /** The budget of each scenario. A kata has some twenty of them, and must still pass in seconds. */
    protected static final int SCHEDULES = 1000;

    protected QueueRaceFixture() {}

    /** Checks that each accepted item is with one of the consumers or still in the queue, once. Empties the queue. */
    protected static void checkDelivered(
            Race race, BlockingQueue<String> queue, List<String> accepted, List<Actor<String>> consumers) {
        List<String> received = consumers.stream()
                .map(QueueRaceFixture::itemOf)
                .filter(Objects::nonNull)
                .toList();
        int size = queue.size();
        List<String> left = pollAll(queue);
        race.check(
                Stream.concat(received.stream(), left.stream())
                        .sorted()
                        .toList()
                        .equals(accepted.stream().sorted().toList()),
                "The queue accepted %s, but consumers received %s and %s is left in it.",
                accepted,
                received,
                left);
        race.check(size == left.size(), "size() says %d, but the queue holds %s.", size, left);
    }

    /** What the consumer received, or null if it received nothing, threw or still waits. */
    protected static @Nullable String itemOf(Actor<String> consumer) {
        return consumer.isBlocked() || consumer.threw() ? null : consumer.result();
    }

    protected static boolean succeeded(Actor<Boolean> actor) {
        return !actor.isBlocked() && !actor.threw() && Boolean.TRUE.equals(actor.result());
    }
}
