package poolkatas.testkit.contract;

import static java.util.concurrent.TimeUnit.HOURS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.Consumer;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.Call;

/** Every way out of a first-in, first-out queue with a capacity, where each must also make room for a producer. */
public abstract class BoundedRemovalContract extends QueueRemovalContract {

    protected BoundedRemovalContract() {}

    @Test
    @DisplayName("remove(item) keeps the order, however many items have passed through before (invariant 1)")
    final void removesAtAnyOffset() {
        List<String> items = List.of("d", "a", "c", "b");
        for (int passed = 0; passed <= items.size(); passed++) {
            for (String unwanted : items) {
                BlockingQueue<String> queue = queueOf(items.size());
                for (int i = 0; i < passed; i++) {
                    queue.offer("passing through");
                    queue.poll();
                }
                items.forEach(queue::offer);
                List<String> expected = new ArrayList<>(items);
                expected.remove(unwanted);
                expected.add("e");

                queue.remove(unwanted);
                queue.offer("e");

                String story = "after remove(%s) and offer(e) on %s, at capacity 4 with %d items gone before"
                        .formatted(unwanted, items, passed);
                assertThat(List.of(queue.toArray())).as("toArray() " + story).isEqualTo(expected);
                assertThat(pollAll(queue)).as("items polled " + story).isEqualTo(expected);
            }
        }
    }

    @Test
    @DisplayName("drainTo() and clear() wake a producer for every place that they free (invariant 3)")
    final void bulkRemovalWakesProducers() {
        assertWakes(3, "drainTo(sink)", queue -> queue.drainTo(new ArrayList<>()));
        assertWakes(2, "drainTo(sink, 2)", queue -> queue.drainTo(new ArrayList<>(), 2));
        assertWakes(3, "clear()", BlockingQueue::clear);
    }

    @Test
    @DisplayName("a removal from the middle wakes a producer too (invariant 3)")
    final void middleRemovalWakesAProducer() {
        for (String item : List.of("a", "b", "c")) {
            assertWakes(1, "remove(" + item + ")", queue -> queue.remove(item));
        }
    }

    @Test
    @DisplayName("an interrupted thread adds nothing, even when it would not have to wait (invariant 5)")
    final void interruptedThreadAddsNothing() {
        BlockingQueue<String> queue = queueOf(3);

        assertEndsByInterrupt(alreadyInterrupted("put(a) with room left", () -> queue.put("a")));
        assertEndsByInterrupt(
                alreadyInterrupted("offer(b, 1, HOURS) with room left", () -> queue.offer("b", 1, HOURS)));

        assertThat(pollAll(queue)).as("items added").isEmpty();
    }

    @Test
    @DisplayName("any sequence of calls gives the answers that the JDK's queue gives (invariants 1 and 2)")
    final void agreesWithTheJdk() {
        for (int seed = 0; seed < 100; seed++) {
            int capacity = 1 + seed % 7;
            QueueModel.inArrivalOrder(newQueue(capacity), new ArrayBlockingQueue<>(capacity), "capacity " + capacity)
                    .compare(seed, 60);
        }
    }

    private void assertWakes(int producers, String removal, Consumer<BlockingQueue<String>> remove) {
        BlockingQueue<String> queue = queueOf(3, "a", "b", "c");
        List<Call<Void>> puts = new ArrayList<>();
        while (puts.size() < producers) {
            puts.add(Call.run("put(x), for which " + removal + " makes room,", () -> queue.put("x"))
                    .awaitBlocked());
        }

        remove.accept(queue);

        puts.forEach(Call::result);
    }
}
