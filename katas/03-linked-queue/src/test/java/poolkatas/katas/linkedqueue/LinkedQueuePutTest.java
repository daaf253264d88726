package poolkatas.katas.linkedqueue;

import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.Order;
import poolkatas.queue.LinkedQueue;
import poolkatas.testkit.contract.WaitingProducerContract;

/** Step 3: producers that wait. */
@Order(3)
class LinkedQueuePutTest extends WaitingProducerContract {

    @Override
    protected <E> BlockingQueue<E> newQueue(int capacity) {
        return new LinkedQueue<>(capacity);
    }
}
