package poolkatas.testkit.contract;

import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.Call;
import poolkatas.testkit.Waits;

/** Every way out of a queue that stores items. A pool uses drainTo to stop at once, and remove to take a task back. */
public abstract class QueueRemovalContract extends QueueFixture {

    private interface WayOut {
        void empty(BlockingQueue<String> queue) throws InterruptedException;
    }

    protected QueueRemovalContract() {}

    @Test
    @DisplayName("take() and the timed poll() do not wait for an item that is already there (invariant 3)")
    final void takesWhatIsThere() throws InterruptedException {
        BlockingQueue<String> queue = queueOf(4, "a", "b", "c", "d");

        assertThat(queue.take()).as("take()").isEqualTo("a");
        assertThat(queue.poll(1, HOURS)).as("poll(1, HOURS)").isEqualTo("b");
        assertThat(queue.poll(0, SECONDS)).as("poll(0, SECONDS)").isEqualTo("c");
        assertThat(queue.poll(-1, SECONDS)).as("poll(-1, SECONDS)").isEqualTo("d");
    }

    @Test
    @DisplayName("an interrupted thread takes nothing, even when it would not have to wait (invariant 5)")
    final void interruptedThreadTakesNothing() {
        BlockingQueue<String> queue = queueOf(3, "a", "b");

        assertEndsByInterrupt(alreadyInterrupted("take() from [a, b]", queue::take));
        assertEndsByInterrupt(alreadyInterrupted("poll(1, HOURS) from [a, b]", () -> queue.poll(1, HOURS)));

        assertThat(pollAll(queue)).as("items left").containsExactly("a", "b");
    }

    @Test
    @DisplayName("toArray() is a copy of the items (invariant 1)")
    final void copiesItsItems() {
        BlockingQueue<String> queue = queueOf(3, "a", "b", "c");
        Object[] copy = queue.toArray();
        assertThat(copy).as("toArray()").containsExactlyInAnyOrder("a", "b", "c");

        copy[0] = "scribble";

        assertThat(queue.poll()).as("poll() after the copy was written to").isEqualTo("a");
        assertThat(queue.toArray()).as("toArray() after a left").containsExactlyInAnyOrder("b", "c");
    }

    @Test
    @DisplayName("drainTo() moves items in order, up to its limit, and counts them (invariant 1)")
    final void drainsUpToTheLimit() {
        BlockingQueue<String> queue = queueOf(4, "a", "b", "c", "d");
        List<String> sink = new ArrayList<>(List.of("already there"));

        assertThat(queue.drainTo(sink, 0)).as("drainTo(sink, 0)").isZero();
        assertThat(queue.drainTo(sink, -1)).as("drainTo(sink, -1)").isZero();
        assertThat(queue.drainTo(sink, 1)).as("drainTo(sink, 1)").isEqualTo(1);
        assertThat(queue.drainTo(sink)).as("drainTo(sink) with 3 items left").isEqualTo(3);
        assertThat(queue.drainTo(sink, 9)).as("drainTo(sink, 9) when empty").isZero();

        assertThat(sink).as("the sink").containsExactly("already there", "a", "b", "c", "d");
        assertThat(queue.size()).as("size() of the drained queue").isZero();
    }

    @Test
    @DisplayName("drainTo() refuses null and the queue itself")
    @SuppressWarnings({"NullAway", "ModifyingCollectionWithItself"})
    final void refusesImpossibleSinks() {
        BlockingQueue<String> queue = queueOf(3, "a");

        Call.of("drainTo(null)", () -> queue.drainTo(null)).assertThrows(NullPointerException.class);
        Call.of("drainTo(itself)", () -> queue.drainTo(queue)).assertThrows(IllegalArgumentException.class);

        assertThat(pollAll(queue)).as("items left").containsExactly("a");
    }

    @Test
    @DisplayName("a sink that throws leaves the queue unlocked and in working order (invariant 6)")
    final void survivesAFailingSink() {
        BlockingQueue<String> queue = queueOf(4, "a", "b", "c", "d");
        Collection<String> sinkForOne = new ArrayBlockingQueue<>(1);

        Call.of("drainTo(a sink with room for one)", () -> queue.drainTo(sinkForOne))
                .assertThrows(IllegalStateException.class);

        // BlockingQueue leaves open where the items of a failed drain end up, so only consistency is asked for.
        int size = queue.size();
        assertThat(pollAll(queue)).as("items left, by size() %d", size).hasSize(size);
        assertThat(queue.offer("e")).as("offer(e) to the emptied queue").isTrue();
        assertThat(pollAll(queue)).as("items polled after offer(e)").containsExactly("e");
    }

    @Test
    @DisplayName("remove(item) takes out one equal item, wherever it stands (invariant 1)")
    final void removesOneEqualItem() {
        List<String> items = List.of("a", "b", "b", "c");
        for (String unwanted : items) {
            BlockingQueue<String> queue = queueOf(4, items.toArray(String[]::new));
            List<String> expected = new ArrayList<>(items);
            expected.remove(unwanted);
            expected.add("d");

            assertThat(queue.remove(new String(unwanted.toCharArray())))
                    .as("remove(a copy of %s) from %s", unwanted, items)
                    .isTrue();

            assertThat(queue.offer("d")).as("offer(d) after the removal").isTrue();
            assertThat(pollAll(queue))
                    .as("items after remove(%s) and offer(d) on %s", unwanted, items)
                    .isEqualTo(expected);
        }
    }

    @Test
    @DisplayName("remove(item) says false for what is not there, so a pool knows who has the task (invariant 1)")
    @SuppressWarnings("NullAway")
    final void removesNothingElse() {
        BlockingQueue<String> queue = queueOf(3, "a", "b");
        queue.poll();

        assertThat(queue.remove("a")).as("remove(a) after a was polled").isFalse();
        assertThat(queue.remove(null)).as("remove(null)").isFalse();

        assertThat(Call.of("poll() on a second thread", queue::poll).result())
                .as("the item left")
                .isEqualTo("b");
    }

    @Test
    @DisplayName("an item that has left can be garbage-collected, whichever way it went (invariant 6)")
    final void forgetsWhatHasLeft() throws InterruptedException {
        List<WayOut> waysOut = List.of(
                QueueFixture::pollAll,
                queue -> {
                    queue.take();
                    queue.take();
                },
                queue -> queue.drainTo(new ArrayList<>()),
                queue -> List.of("b", "a").forEach(queue::remove),
                queue -> List.of("a", "b").forEach(queue::remove),
                BlockingQueue::clear);
        List<BlockingQueue<String>> queues = new ArrayList<>();
        List<Reference<String>> items = new ArrayList<>();

        for (WayOut wayOut : waysOut) {
            BlockingQueue<String> queue = newQueue(4);
            queues.add(queue);
            items.add(offerUnshared(queue, 'a'));
            items.add(offerUnshared(queue, 'b'));
            wayOut.empty(queue);
        }

        for (Reference<String> item : items) {
            if (!item.refersTo(null)) {
                Waits.untilCollected("an item that has left the queue", item);
            }
        }
        // This also keeps the queues reachable until now. One that was itself collected would prove nothing.
        assertThat(queues.stream().map(BlockingQueue::size))
                .as("sizes of the emptied queues")
                .containsOnly(0);
    }

    private static Reference<String> offerUnshared(BlockingQueue<String> queue, char letter) {
        String item = new String(new char[] {letter});
        queue.offer(item);
        return new WeakReference<>(item);
    }
}
