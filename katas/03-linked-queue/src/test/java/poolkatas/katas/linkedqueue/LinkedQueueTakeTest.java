package poolkatas.katas.linkedqueue;

import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.Order;
import poolkatas.queue.LinkedQueue;
import poolkatas.testkit.contract.WaitingConsumerContract;

/** Step 2: consumers that wait. */
@Order(2)
class LinkedQueueTakeTest extends WaitingConsumerContract {

    @Override
    protected <E> BlockingQueue<E> newQueue(int capacity) {
        return new LinkedQueue<>(capacity);
    }
}
