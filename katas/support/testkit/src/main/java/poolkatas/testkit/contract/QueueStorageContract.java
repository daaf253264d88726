package poolkatas.testkit.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.Call;

/** A queue that stores items, seen through the calls that never wait: offer, poll, peek and size. */
public abstract class QueueStorageContract extends QueueFixture {

    protected QueueStorageContract() {}

    @Test
    @DisplayName("poll() returns what offer() put in, once (invariant 1)")
    final void givesBackWhatItWasGiven() {
        BlockingQueue<String> queue = queueOf(3, "a");

        assertThat(queue.poll()).as("poll() after offer(a)").isEqualTo("a");
        assertThat(queue.poll()).as("a second poll()").isNull();
    }

    @Test
    @DisplayName("items leave in order, and equal items are all kept (invariant 1)")
    final void itemsLeaveInOrder() {
        BlockingQueue<String> queue = queueOf(4, "a", "b", "b", "c");

        assertThat(pollAll(queue)).as("items polled").containsExactly("a", "b", "b", "c");
    }

    @Test
    @DisplayName("peek() and size() look without changing anything (invariant 1)")
    final void looksWithoutChanging() {
        BlockingQueue<String> queue = queueOf(3, "a", "b");

        assertThat(queue.peek()).as("peek() at [a, b]").isEqualTo("a");
        assertThat(queue.size()).as("size() of [a, b]").isEqualTo(2);
        assertThat(pollAll(queue)).as("items polled afterwards").containsExactly("a", "b");
        assertThat(queue.peek()).as("peek() once all have left").isNull();
        assertThat(queue.size()).as("size() once all have left").isZero();
    }

    @Test
    @DisplayName("null is refused, because poll() uses it to say 'empty' (invariant 1)")
    @SuppressWarnings("NullAway")
    final void refusesNull() {
        BlockingQueue<String> queue = queueOf(3);

        Call.of("offer(null)", () -> queue.offer(null)).assertThrows(NullPointerException.class);

        assertThat(queue.size()).as("size() after a refused null").isZero();
    }

    @Test
    @DisplayName("no call keeps a lock, even one that finds nothing to do (invariant 6)")
    final void emptyHandedCallsKeepNoLock() {
        BlockingQueue<String> queue = queueOf(1);
        queue.poll();
        queue.peek();

        Call<Boolean> offer = Call.of("offer(a) on a second thread", () -> queue.offer("a"));
        assertThat(offer.result()).as("offer(a) to an empty queue").isTrue();
        queue.offer("b");

        Call<String> poll = Call.of("poll() on a third thread", queue::poll);
        assertThat(poll.result()).as("poll()").isEqualTo("a");
        Call.of("offer(c) on a fourth thread", () -> queue.offer("c")).result();
    }

    @Test
    @DisplayName("the calls that never wait work on an interrupted thread, and leave its flag alone (invariant 5)")
    final void nonBlockingCallsIgnoreInterrupts() {
        BlockingQueue<String> queue = queueOf(3);

        Call<Void> calls = alreadyInterrupted("offer(a), then poll()", () -> {
            assertThat(queue.offer("a")).as("offer(a)").isTrue();
            assertThat(queue.poll()).as("poll()").isEqualTo("a");
        });

        calls.result();
        assertThat(calls.endedInterrupted()).as("the interrupt flag afterwards").isTrue();
    }

    @Test
    @DisplayName("two queues share nothing (invariant 1)")
    final void queuesAreIndependent() {
        BlockingQueue<String> one = queueOf(2, "a");
        BlockingQueue<String> other = queueOf(2, "b");

        assertThat(pollAll(other)).as("items in the queue that was given b").containsExactly("b");
        assertThat(pollAll(one)).as("items in the queue that was given a").containsExactly("a");
    }

    @Test
    @DisplayName("a capacity below 1 is refused")
    final void refusesImpossibleCapacity() {
        Call.of("making a queue of capacity 0", () -> newQueue(0)).assertThrows(IllegalArgumentException.class);
        Call.of("making a queue of capacity -1", () -> newQueue(-1)).assertThrows(IllegalArgumentException.class);
    }
}
