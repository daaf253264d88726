package poolkatas.katas.arrayqueue;

import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.Order;
import poolkatas.queue.ArrayQueue;
import poolkatas.testkit.contract.WaitingProducerContract;

/** Step 3: producers that wait. */
@Order(3)
class ArrayQueuePutTest extends WaitingProducerContract {

    @Override
    protected <E> BlockingQueue<E> newQueue(int capacity) {
        return new ArrayQueue<>(capacity);
    }
}
