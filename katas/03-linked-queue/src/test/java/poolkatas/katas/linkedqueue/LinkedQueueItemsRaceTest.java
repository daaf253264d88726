package poolkatas.katas.linkedqueue;

import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.Order;
import poolkatas.queue.LinkedQueue;
import poolkatas.testkit.contract.StoredItemsRaceContract;

/** Step 5, continued: the calls that never wait, against each other. */
@Order(6)
class LinkedQueueItemsRaceTest extends StoredItemsRaceContract {

    @Override
    protected <E> BlockingQueue<E> newQueue(int capacity) {
        return new LinkedQueue<>(capacity);
    }
}
