package poolkatas.katas.priorityqueue;

import static java.util.concurrent.TimeUnit.HOURS;
import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.queue.RankedQueue;
import poolkatas.testkit.Call;
import poolkatas.testkit.contract.WaitingConsumerContract;

/** Step 2: consumers that wait. */
@Order(2)
class RankedQueueTakeTest extends WaitingConsumerContract {

    @Override
    protected <E> BlockingQueue<E> newQueue(int capacity) {
        return new RankedQueue<>(capacity);
    }

    @Test
    @DisplayName("put() and the timed offer() wake a consumer too (invariant 3)")
    void everyWayInWakes() throws InterruptedException {
        BlockingQueue<String> queue = new RankedQueue<>();

        Call<String> take = blockedTake(queue);
        queue.put("a");
        assertThat(take.result()).as("take() after put(a)").isEqualTo("a");

        take = blockedTake(queue);
        queue.offer("b", 1, HOURS);
        assertThat(take.result()).as("take() after offer(b, 1, HOURS)").isEqualTo("b");
    }
}
