package poolkatas.katas.handoffqueue;

import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.Order;
import poolkatas.queue.HandoffQueue;
import poolkatas.testkit.contract.WaitingProducerContract;

/** Step 3: producers that wait. */
@Order(3)
class HandoffQueuePutTest extends WaitingProducerContract {

    @Override
    protected <E> BlockingQueue<E> newQueue(int capacity) {
        return new HandoffQueue<>();
    }
}
