package poolkatas.ops;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import poolkatas.pool.ThreadPool;

/**
 * Runs quick work and slow work so that neither can hold up the other. Each kind has its own allowance of tasks that
 * run and of tasks that wait, and beyond it is refused with a {@link RejectedExecutionException}.
 */
public final class Bulkheads {

    private final ThreadPool quick;
    private final ThreadPool slow;

    /**
     * Sets the allowances.
     *
     * @param capacity how many tasks of each kind may wait
     */
    public Bulkheads(int quickThreads, int slowThreads, int capacity, ThreadFactory factory) {
        quick = compartment(quickThreads, capacity, factory);
        slow = compartment(slowThreads, capacity, factory);
    }

    /** Takes work that only computes, and soon ends. */
    public Executor quick() {
        return quick;
    }

    /** Takes work that waits for something else, and may wait long. */
    public Executor slow() {
        return slow;
    }

    /** Refuses new work of both kinds. Accepted work still runs, and then the threads end. */
    public void shutdown() {
        quick.shutdown();
        slow.shutdown();
    }

    // Bounded, or the slow work would take the heap from the quick work in place of its threads. Not caller-runs
    // either: the caller may be a quick worker.
    private static ThreadPool compartment(int threads, int capacity, ThreadFactory factory) {
        return new ThreadPool(threads, threads, 0, SECONDS, new ArrayBlockingQueue<>(capacity), factory);
    }
}
