package poolkatas.katas.stealing;

import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.KataAssertions.fail;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.stealing.WorkDeque;
import poolkatas.testkit.Call;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.Waits;

@KataTest
@Order(1)
class WorkDequeTest {

    @Test
    @DisplayName("the owner takes the newest item first (invariant 1)")
    void ownerTakesTheNewest() {
        WorkDeque<String> deque = dequeOf("a", "b", "c");

        assertThat(Arrays.asList(deque.pop(), deque.pop(), deque.pop(), deque.pop()))
                .as("four pops after pushing a, b, c")
                .containsExactly("c", "b", "a", null);
    }

    @Test
    @DisplayName("a thief takes the oldest item first (invariant 1)")
    void thiefTakesTheOldest() {
        WorkDeque<String> deque = dequeOf("a", "b", "c");

        assertThat(Arrays.asList(deque.steal(), deque.steal()))
                .as("two steals after pushing a, b, c")
                .containsExactly("a", "b");
    }

    @Test
    @DisplayName("a thief may take the only item, and the owner then finds none (invariant 2)")
    void onlyItemCanBeStolen() {
        WorkDeque<String> deque = dequeOf("a");
        assertThat(deque.isEmpty()).as("isEmpty() with one item").isFalse();

        assertThat(deque.steal()).as("steal() with one item").isEqualTo("a");

        assertThat(deque.isEmpty()).as("isEmpty() after the theft").isTrue();
        assertThat(deque.pop()).as("pop() after the theft").isNull();
        assertThat(deque.steal()).as("steal() after the theft").isNull();
    }

    @Test
    @DisplayName("null is refused, because it would look like an empty deque (invariant 2)")
    void refusesNull() {
        WorkDeque<String> deque = dequeOf();

        Call.run("push(null)", () -> deque.push(null)).assertThrows(NullPointerException.class);

        assertThat(deque.isEmpty()).as("isEmpty() after the refusal").isTrue();
    }

    @Test
    @DisplayName(
            "any mix of calls agrees with a plain deque, as it grows to thousands and empties (invariants 1 and 2)")
    void agreesWithAPlainDeque() {
        WorkDeque<Integer> deque = new WorkDeque<>();
        Deque<Integer> model = new ArrayDeque<>();
        Random random = new Random(15);

        for (int step = 0; step < 40_000; step++) {
            boolean filling = step / 10_000 % 2 == 0;
            if (random.nextInt(10) < (filling ? 7 : 2)) {
                deque.push(step);
                model.addLast(step);
                continue;
            }
            int held = model.size();
            boolean pop = random.nextBoolean();
            Integer expected = pop ? model.pollLast() : model.pollFirst();
            Integer actual = pop ? deque.pop() : deque.steal();
            if (!Objects.equals(actual, expected)) {
                fail(
                        "At step %d, with %d items, %s() should give %s but gave %s.",
                        step, held, pop ? "pop" : "steal", expected, actual);
            }
        }
    }

    @Test
    @DisplayName("once pop() has found the deque empty, former items can be collected (invariant 2)")
    void letsGoOfFormerItems() {
        WorkDeque<Object> deque = new WorkDeque<>();
        List<WeakReference<Object>> items = List.of(pushNew(deque), pushNew(deque), pushNew(deque));

        deque.steal();
        deque.pop();
        deque.pop();
        deque.pop();

        items.forEach(item -> Waits.untilCollected("an item that has left the deque", item));
        Reference.reachabilityFence(deque);
    }

    private static WeakReference<Object> pushNew(WorkDeque<Object> deque) {
        Object item = new Object();
        deque.push(item);
        return new WeakReference<>(item);
    }

    static WorkDeque<String> dequeOf(String... items) {
        WorkDeque<String> deque = new WorkDeque<>();
        Arrays.stream(items).forEach(deque::push);
        return deque;
    }
}
