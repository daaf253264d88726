package poolkatas.checks.pool;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import poolkatas.pool.ThreadPool;
import poolkatas.testkit.contract.ElasticPoolRaceContract;

/** The pool of many parts keeps the contract that the own-pool kata asks of one class. */
class ThreadPoolContractRaceTest extends ElasticPoolRaceContract {

    @Override
    protected ExecutorService newPool(
            int core, int max, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue, ThreadFactory factory) {
        return new ThreadPool(core, max, keepAlive, unit, queue, factory);
    }
}
