package poolkatas.stress.pool;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import poolkatas.pool.ThreadPool;
import poolkatas.stress.kit.PlayedThreads;

/** A pool whose workers the test plays. */
class PlayedPool extends ThreadPool {

    final PlayedThreads workers;

    /** A pool whose spare workers retire as soon as they find the queue empty. */
    PlayedPool(int core, int max, BlockingQueue<Runnable> queue) {
        this(core, max, queue, new PlayedThreads());
    }

    private PlayedPool(int core, int max, BlockingQueue<Runnable> queue, PlayedThreads workers) {
        super(core, max, 0, SECONDS, queue, workers, PlayedPool::reject);
        this.workers = workers;
    }

    /** Plays the workers that are left after a shutdown, and says how the pool ended. */
    String finish() {
        workers.playAll();
        if (workers.gotStuck()) {
            return "worker stuck";
        }
        return isTerminated() ? "terminated" : "not terminated";
    }

    // AbortPolicy describes the pool in its message, which would take longer than the race.
    private static void reject(Runnable task, ThreadPool pool) {
        throw new RejectedExecutionException();
    }
}
