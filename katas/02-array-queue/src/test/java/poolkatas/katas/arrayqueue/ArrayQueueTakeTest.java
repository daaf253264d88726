package poolkatas.katas.arrayqueue;

import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.Order;
import poolkatas.queue.ArrayQueue;
import poolkatas.testkit.contract.WaitingConsumerContract;

/** Step 2: consumers that wait. */
@Order(2)
class ArrayQueueTakeTest extends WaitingConsumerContract {

    @Override
    protected <E> BlockingQueue<E> newQueue(int capacity) {
        return new ArrayQueue<>(capacity);
    }
}
