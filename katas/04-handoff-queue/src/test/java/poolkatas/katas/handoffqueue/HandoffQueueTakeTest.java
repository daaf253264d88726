package poolkatas.katas.handoffqueue;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.queue.HandoffQueue;
import poolkatas.testkit.Call;
import poolkatas.testkit.contract.WaitingConsumerContract;

/** Step 2: consumers that wait. */
@Order(2)
class HandoffQueueTakeTest extends WaitingConsumerContract {

    @Override
    protected <E> BlockingQueue<E> newQueue(int capacity) {
        return new HandoffQueue<>();
    }

    @Test
    @DisplayName("a waiting consumer is good for one offer() only (invariants 1 and 2)")
    void consumerIsPromisedOnce() {
        BlockingQueue<String> queue = new HandoffQueue<>();
        Call<String> take = blockedTake(queue);

        List<Boolean> answers = List.of(queue.offer("a"), queue.offer("b"));

        assertThat(answers).as("offer(a) and offer(b) beside one consumer").containsExactly(true, false);
        assertThat(take.result()).as("take()").isEqualTo("a");
    }

    @Test
    @DisplayName("a consumer that has given up is good for none (invariants 4 and 5)")
    void goneConsumerIsNotServed() throws InterruptedException {
        BlockingQueue<String> queue = new HandoffQueue<>();

        assertThat(queue.poll(1, MILLISECONDS)).as("poll(1, MILLISECONDS)").isNull();
        assertThat(queue.offer("a")).as("offer(a) after the consumer timed out").isFalse();

        assertEndsByInterrupt(blockedTake(queue).interrupt());
        assertThat(queue.offer("b"))
                .as("offer(b) after the consumer was interrupted")
                .isFalse();
    }

    @Test
    @DisplayName("two queues share nothing (invariant 1)")
    void queuesAreIndependent() {
        Call<String> take = blockedTake(new HandoffQueue<>());
        BlockingQueue<String> other = new HandoffQueue<>();

        assertThat(other.offer("a"))
                .as("offer(a), with a consumer at another queue")
                .isFalse();

        assertEndsByInterrupt(take.interrupt());
    }
}
