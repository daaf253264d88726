package poolkatas.katas.arrayqueue;

import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.Order;
import poolkatas.queue.ArrayQueue;
import poolkatas.testkit.contract.StoredItemsRaceContract;

/** Step 5, continued: the calls that never wait, against each other. */
@Order(6)
class ArrayQueueItemsRaceTest extends StoredItemsRaceContract {

    @Override
    protected <E> BlockingQueue<E> newQueue(int capacity) {
        return new ArrayQueue<>(capacity);
    }
}
