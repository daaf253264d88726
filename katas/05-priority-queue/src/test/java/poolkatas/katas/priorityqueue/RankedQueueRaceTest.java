package poolkatas.katas.priorityqueue;

import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.Order;
import poolkatas.queue.RankedQueue;
import poolkatas.testkit.contract.ConsumerRaceContract;

/** Step 4: the orders in which waiting threads, items, interrupts and the clock can meet. */
@Order(4)
class RankedQueueRaceTest extends ConsumerRaceContract {

    @Override
    protected <E> BlockingQueue<E> newQueue(int capacity) {
        return new RankedQueue<>(capacity);
    }
}
