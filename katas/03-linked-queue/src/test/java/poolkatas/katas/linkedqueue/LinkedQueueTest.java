package poolkatas.katas.linkedqueue;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.concurrent.BlockingQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.queue.LinkedQueue;
import poolkatas.testkit.contract.BoundedQueueContract;

/** Step 1: the list, and the calls that never wait. */
@Order(1)
class LinkedQueueTest extends BoundedQueueContract {

    @Override
    protected <E> BlockingQueue<E> newQueue(int capacity) {
        return new LinkedQueue<>(capacity);
    }

    @Test
    @DisplayName("with no capacity given, only memory is the limit (invariant 2)")
    void unboundedByDefault() {
        BlockingQueue<Integer> queue = new LinkedQueue<>();

        long accepted = IntStream.range(0, 100_000).filter(queue::offer).count();

        assertThat(accepted).as("offers accepted, of 100,000").isEqualTo(100_000);
        assertThat(queue.remainingCapacity()).as("remainingCapacity()").isEqualTo(Integer.MAX_VALUE - 100_000);
    }
}
