package poolkatas.katas.arrayqueue;

import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.Order;
import poolkatas.queue.ArrayQueue;
import poolkatas.testkit.contract.BoundedQueueContract;

/** Step 1: the ring, and the calls that never wait. */
@Order(1)
class ArrayQueueTest extends BoundedQueueContract {

    @Override
    protected <E> BlockingQueue<E> newQueue(int capacity) {
        return new ArrayQueue<>(capacity);
    }
}
