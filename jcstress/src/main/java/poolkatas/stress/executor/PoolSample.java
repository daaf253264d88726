package poolkatas.stress.executor;

import org.jspecify.annotations.Nullable;
import poolkatas.stress.kit.RealThreads;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Watchdog;

/** A race on a pool of one real thread. */
abstract class PoolSample extends Sample {

    final RealThreads threads = new RealThreads();

    private final Pool.Maker maker;
    private @Nullable Pool pool;

    PoolSample(Pool.Maker maker) {
        this.maker = maker;
    }

    /** Made on first use, since jcstress makes thousands of samples ahead, and a pool may start its thread at once. */
    synchronized Pool pool() {
        if (pool == null) {
            pool = maker.make(threads);
        }
        return pool;
    }

    /** Lines up with the pool in hand, so that neither actor takes a lock of ours during the race. */
    Pool lineUpAtPool() {
        Watchdog.watchActor();
        Pool ready = pool();
        lineUp();
        return ready;
    }
}
