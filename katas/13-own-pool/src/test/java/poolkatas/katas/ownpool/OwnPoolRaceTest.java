package poolkatas.katas.ownpool;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Order;
import poolkatas.capstone.OwnPool;
import poolkatas.testkit.contract.ElasticPoolRaceContract;

/** The tests are inherited, because other pools must pass them too. */
@Order(2)
class OwnPoolRaceTest extends ElasticPoolRaceContract {

    @Override
    protected ExecutorService newPool(
            int core, int max, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue, ThreadFactory factory) {
        return new OwnPool(core, max, keepAlive, unit, queue, factory);
    }
}
