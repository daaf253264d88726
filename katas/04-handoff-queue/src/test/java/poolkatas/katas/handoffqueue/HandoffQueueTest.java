package poolkatas.katas.handoffqueue;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.queue.HandoffQueue;
import poolkatas.testkit.Call;
import poolkatas.testkit.contract.QueueFixture;

/** Step 1: a queue at which nobody waits. */
@Order(1)
class HandoffQueueTest extends QueueFixture {

    @Override
    protected <E> BlockingQueue<E> newQueue(int capacity) {
        return new HandoffQueue<>();
    }

    @Test
    @DisplayName("with no consumer waiting, offer() fails and leaves nothing behind (invariant 2)")
    void offerNeedsAConsumer() {
        BlockingQueue<String> queue = new HandoffQueue<>();

        assertThat(queue.offer("a")).as("offer(a) with no consumer").isFalse();

        assertThat(queue.poll()).as("poll() after a failed offer(a)").isNull();
    }

    @Test
    @DisplayName("with no producer waiting, poll() fails and leaves nothing behind (invariant 2)")
    void pollNeedsAProducer() {
        BlockingQueue<String> queue = new HandoffQueue<>();

        assertThat(queue.poll()).as("poll() with no producer").isNull();

        assertThat(Call.of("offer(a) on a second thread", () -> queue.offer("a"))
                        .result())
                .as("offer(a) after a failed poll()")
                .isFalse();
    }

    @Test
    @DisplayName("it is empty and full at once (invariant 2)")
    void hasNoRoom() {
        BlockingQueue<String> queue = new HandoffQueue<>();

        assertThat(queue.size()).as("size()").isZero();
        assertThat(queue.remainingCapacity()).as("remainingCapacity()").isZero();
        assertThat(queue.peek()).as("peek()").isNull();
    }

    @Test
    @DisplayName("null is refused, because poll() uses it to say 'nobody there' (invariant 1)")
    void refusesNull() {
        BlockingQueue<String> queue = new HandoffQueue<>();

        Call.of("offer(null)", () -> queue.offer(null)).assertThrows(NullPointerException.class);
    }
}
