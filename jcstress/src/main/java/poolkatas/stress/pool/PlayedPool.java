package poolkatas.stress.pool;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.BlockingQueue;
import poolkatas.pool.ThreadPool;
import poolkatas.stress.kit.PlayedThreads;
import poolkatas.stress.kit.QuickAbortPolicy;

/** A pool whose workers the test plays. */
class PlayedPool extends ThreadPool {

    final PlayedThreads workers;

    /** A pool whose spare workers retire as soon as they find the queue empty. */
    PlayedPool(int core, int max, BlockingQueue<Runnable> queue) {
        this(core, max, queue, new PlayedThreads());
    }

    private PlayedPool(int core, int max, BlockingQueue<Runnable> queue, PlayedThreads workers) {
        super(core, max, 0, SECONDS, queue, workers, new QuickAbortPolicy());
        this.workers = workers;
    }

    /** Plays the workers that are left after a shutdown, and says how the pool ended. */
    String finish() {
        return workers.finish(this);
    }
}
