package poolkatas.capstone;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import poolkatas.future.AbstractPool;

/**
 * A whole pool that behaves as a {@link java.util.concurrent.ThreadPoolExecutor} with its abort policy. Any thread may
 * call any method at any time, a task of the pool included. All that is fixed is the constructor and that this is an
 * {@link java.util.concurrent.ExecutorService}.
 */
public class OwnPool extends AbstractPool {

    /**
     * Makes a pool that has no thread yet.
     *
     * @param core up to this many workers, each new task starts one, and idle ones stay
     * @param max up to this many workers, a task that the queue refuses starts one
     * @param keepAlive how long a worker above core size may be idle before it leaves
     * @param queue where tasks wait
     * @param factory makes every thread of the pool; it may decline by returning null
     * @throws IllegalArgumentException unless {@code 0 <= core <= max}, {@code max >= 1} and {@code keepAlive >= 0}
     * @throws NullPointerException if the unit, the queue or the factory is null
     */
    public OwnPool(
            int core, int max, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue, ThreadFactory factory) {
        throw new UnsupportedOperationException("TODO: write the OwnPool constructor");
    }

    /**
     * Gives the task to the first of these that will have it: a new worker below core size, the queue, a new worker
     * below max size. Never waits for room. What the task throws goes to its thread's uncaught-exception handler.
     *
     * @throws RejectedExecutionException if none will, or the pool is shut down
     * @throws NullPointerException if the task is null
     */
    @Override
    public void execute(Runnable task) {
        throw new UnsupportedOperationException("TODO: write OwnPool.execute");
    }

    /** Refuses new tasks from now on, and lets accepted ones finish undisturbed. Does not wait for them. */
    @Override
    public void shutdown() {
        throw new UnsupportedOperationException("TODO: write OwnPool.shutdown");
    }

    /**
     * Refuses new tasks from now on, interrupts those that run, and empties the queue. Does not wait.
     *
     * @return the tasks that were queued and will now never run, in queue order
     */
    @Override
    public List<Runnable> shutdownNow() {
        throw new UnsupportedOperationException("TODO: write OwnPool.shutdownNow");
    }

    /** Whether {@link #shutdown} or {@link #shutdownNow} has been called. */
    @Override
    public boolean isShutdown() {
        throw new UnsupportedOperationException("TODO: write OwnPool.isShutdown");
    }

    /** Whether the pool is shut down, has no task left to run, and every worker has left. */
    @Override
    public boolean isTerminated() {
        throw new UnsupportedOperationException("TODO: write OwnPool.isTerminated");
    }

    /**
     * Waits until the pool has terminated.
     *
     * @return false if the time ran out first
     * @throws InterruptedException if the caller is interrupted while it has to wait
     */
    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        throw new UnsupportedOperationException("TODO: write OwnPool.awaitTermination");
    }
}
