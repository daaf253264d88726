package poolkatas.katas.arrayqueue;

import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.Order;
import poolkatas.queue.ArrayQueue;
import poolkatas.testkit.contract.ProducerRaceContract;

/** Step 5: the orders in which waiting threads, items, interrupts and the clock can meet. */
@Order(5)
class ArrayQueueRaceTest extends ProducerRaceContract {

    @Override
    protected <E> BlockingQueue<E> newQueue(int capacity) {
        return new ArrayQueue<>(capacity);
    }
}
