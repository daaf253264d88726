package poolkatas.katas.firstpool;

import poolkatas.basics.FixedPool;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Stage;
import poolkatas.testkit.Waits;

/** Makes the pools of this kata's tests, and shuts them down afterwards. */
abstract class FixedPoolFixture extends PoolFixture {

    FixedPool fixedPool(int threads) {
        FixedPool pool = new FixedPool(threads, factory);
        Stage.current().afterwards(pool::shutdown);
        return pool;
    }

    /** A pool whose threads all exist and have nothing to do, whether it starts them early or late. */
    FixedPool idlePool(int threads) {
        FixedPool pool = fixedPool(threads);
        occupy(pool, threads).forEach(HeldTask::finish);
        Waits.untilAtRest();
        return pool;
    }
}
