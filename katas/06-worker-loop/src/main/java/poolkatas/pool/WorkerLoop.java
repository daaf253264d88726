package poolkatas.pool;

import org.jspecify.annotations.Nullable;

/** What one worker thread does all its life. Other threads call {@link #isBusy} and {@link #interruptIfIdle}. */
final class WorkerLoop implements Runnable {

    /** Prepares a worker that runs {@code firstTask}, if there is one, before it asks the pool for more. */
    WorkerLoop(WorkerSeam pool, @Nullable Runnable firstTask) {
        throw new UnsupportedOperationException("TODO: write the WorkerLoop constructor");
    }

    /**
     * Runs tasks, each between the two hooks, until the pool has no more for this worker. A task starts with the
     * interrupt flag clear, unless the pool is stopping: then it starts with the flag set. Whatever a task or a hook
     * throws ends the loop and comes out of this method, after the pool has been told.
     */
    @Override
    public void run() {
        throw new UnsupportedOperationException("TODO: write WorkerLoop.run");
    }

    /** Whether the worker is inside a task or one of its hooks. A task that is blocked still makes it busy. */
    boolean isBusy() {
        throw new UnsupportedOperationException("TODO: write WorkerLoop.isBusy");
    }

    /**
     * Interrupts the worker if it is between tasks, so that it looks at the pool again. No task ever sees this
     * interrupt, and the call never waits for one. The pool makes these calls one at a time, from any thread, the
     * worker's own included.
     *
     * @param thread the thread that runs this loop
     * @return whether the worker was idle
     */
    boolean interruptIfIdle(Thread thread) {
        throw new UnsupportedOperationException("TODO: write WorkerLoop.interruptIfIdle");
    }
}
