package poolkatas.katas.priorityqueue;

import static java.util.concurrent.TimeUnit.HOURS;
import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.queue.RankedQueue;
import poolkatas.testkit.Call;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.Planned;
import poolkatas.testkit.contract.QueueStorageContract;

/** Step 1: the heap, and the calls that never wait. */
@Order(1)
class RankedQueueTest extends QueueStorageContract {

    @Override
    protected <E> BlockingQueue<E> newQueue(int capacity) {
        return new RankedQueue<>(capacity);
    }

    @Test
    @DisplayName("the least item leaves first, however they arrived (invariant 1)")
    void leastLeavesFirst() {
        BlockingQueue<String> queue = queueOf(8, "f", "b", "h", "a", "e", "c", "g", "d");

        assertThat(queue.peek()).as("peek()").isEqualTo("a");
        assertThat(pollAll(queue)).as("items polled").containsExactly("a", "b", "c", "d", "e", "f", "g", "h");
    }

    @Test
    @DisplayName("a comparator decides the order, by its sign alone (invariant 1)")
    void followsTheComparator() {
        for (int size : List.of(1, 7, Integer.MAX_VALUE)) {
            Comparator<Integer> greatestFirst = (one, other) -> one > other ? -size - 1 : one < other ? size : 0;
            RankedQueue<Integer> ranked = new RankedQueue<>(4, greatestFirst);
            BlockingQueue<Integer> queue = ranked;

            List.of(2, 5, 1, 4, 6, 3).forEach(queue::offer);

            assertThat(pollAll(queue))
                    .as("items polled, greatest first, with a comparator that answers %d or %d", -size - 1, size)
                    .containsExactly(6, 5, 4, 3, 2, 1);
            assertThat((Object) ranked.comparator()).as("comparator()").isSameAs(greatestFirst);
        }
    }

    @Test
    @Tag(KataTest.OURS)
    @DisplayName("items of equal rank leave in the order they came, also when some leave in between (invariant 1)")
    void tiesLeaveInArrivalOrder() {
        Comparator<String> byLetter = Comparator.comparing(item -> item.charAt(0));
        BlockingQueue<String> queue = new RankedQueue<>(4, byLetter);
        List<String> expected = new ArrayList<>();
        Random random = new Random(1);

        for (int arrival = 1; arrival <= 300; arrival++) {
            String item = "abc".charAt(random.nextInt(3)) + "#" + arrival;
            queue.offer(item);
            expected.add(item);
            // List.sort is stable: it leaves ties as they were.
            expected.sort(byLetter);
            while (!expected.isEmpty() && random.nextInt(5) < 2) {
                assertThat(queue.poll())
                        .as("poll() from %s, ranked by letter", expected)
                        .isEqualTo(expected.get(0));
                expected.remove(0);
            }
        }

        assertThat(pollAll(queue)).as("the remaining items, ranked by letter").isEqualTo(expected);
    }

    @Test
    @DisplayName("the initial capacity is no limit, so no way of adding ever waits or fails (invariant 2)")
    void growsWithoutLimit() throws InterruptedException {
        BlockingQueue<Integer> queue = new RankedQueue<>(1);

        for (int item = 0; item < 100; item++) {
            assertThat(queue.offer(item))
                    .as("offer() with %d items in", 3 * item)
                    .isTrue();
            assertThat(queue.offer(item, 1, HOURS)).as("a timed offer()").isTrue();
            queue.put(item);
        }

        assertThat(queue.size()).as("size()").isEqualTo(300);
        assertThat(queue.remainingCapacity()).as("remainingCapacity()").isEqualTo(Integer.MAX_VALUE);
    }

    @Test
    @DisplayName("an item that cannot be compared is refused, even by an empty queue (invariant 6)")
    void refusesTheIncomparable() {
        BlockingQueue<Object> queue = new RankedQueue<>();

        Call.of("offer(new Object())", () -> queue.offer(new Object())).assertThrows(ClassCastException.class);
        queue.offer("a");
        Call.of("offer(1) beside a string", () -> queue.offer(1)).assertThrows(ClassCastException.class);

        assertThat(queue.size())
                .as("size() after one good offer and two refused")
                .isEqualTo(1);
        assertThat(pollAll(queue)).as("items polled").containsExactly("a");
    }

    @Test
    @Tag(KataTest.OURS)
    @DisplayName("a comparison that throws halfway through offer() leaves the queue as it was (invariant 6)")
    void survivesAFailingComparator() {
        BlockingQueue<Integer> queue = new RankedQueue<>(4, (one, other) -> {
            if (one + other == 1) {
                throw new Planned.Boom();
            }
            return Integer.compare(one, other);
        });
        List<Integer> items = IntStream.rangeClosed(1, 15).boxed().toList();
        items.forEach(queue::offer);

        Call.of("offer(0), which cannot be compared with 1,", () -> queue.offer(0))
                .assertThrows(Planned.Boom.class);

        assertThat(pollAll(queue)).as("items polled after the failed offer(0)").isEqualTo(items);
    }

    @Test
    @DisplayName("a thousand items cost a few dozen comparisons each, not hundreds (invariant 7)")
    void comparesLittle() {
        AtomicLong comparisons = new AtomicLong();
        BlockingQueue<Integer> queue = new RankedQueue<>(4, (one, other) -> {
            comparisons.incrementAndGet();
            return Integer.compare(one, other);
        });
        List<Integer> items = new Random(1).ints(1_000).boxed().toList();

        items.forEach(queue::offer);

        assertThat(pollAll(queue)).as("items polled").hasSameSizeAs(items).isSorted();
        assertThat(comparisons.get() / items.size())
                .as("comparisons for each item, in and out")
                .isLessThan(60);
    }
}
