package poolkatas.ops;

import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;

/**
 * Runs quick work and slow work so that neither can hold up the other. Each kind has its own allowance of tasks that
 * run and of tasks that wait, and beyond it is refused with a {@link RejectedExecutionException}.
 */
public final class Bulkheads {

    /**
     * Sets the allowances.
     *
     * @param capacity how many tasks of each kind may wait
     */
    public Bulkheads(int quickThreads, int slowThreads, int capacity, ThreadFactory factory) {
        throw new UnsupportedOperationException("TODO: write the Bulkheads constructor");
    }

    /** Takes work that only computes, and soon ends. */
    public Executor quick() {
        throw new UnsupportedOperationException("TODO: write Bulkheads.quick");
    }

    /** Takes work that waits for something else, and may wait long. */
    public Executor slow() {
        throw new UnsupportedOperationException("TODO: write Bulkheads.slow");
    }

    /** Refuses new work of both kinds. Accepted work still runs, and then the threads end. */
    public void shutdown() {
        throw new UnsupportedOperationException("TODO: write Bulkheads.shutdown");
    }
}
