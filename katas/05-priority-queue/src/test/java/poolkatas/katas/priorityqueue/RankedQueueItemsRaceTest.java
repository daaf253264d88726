package poolkatas.katas.priorityqueue;

import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.Order;
import poolkatas.queue.RankedQueue;
import poolkatas.testkit.contract.StoredItemsRaceContract;

/** Step 4, continued: the calls that never wait, against each other. */
@Order(5)
class RankedQueueItemsRaceTest extends StoredItemsRaceContract {

    @Override
    protected <E> BlockingQueue<E> newQueue(int capacity) {
        return new RankedQueue<>(capacity);
    }
}
