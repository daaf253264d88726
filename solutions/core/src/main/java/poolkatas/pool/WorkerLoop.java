package poolkatas.pool;

import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** What one worker thread does all its life. Other threads call {@link #isBusy} and {@link #interruptIfIdle}. */
final class WorkerLoop implements Runnable {

    private final WorkerSeam pool;

    // Held while a task runs, and by whoever interrupts an idle worker, so the two cannot overlap. Not a ReentrantLock:
    // a task that calls shutdown() would get its own worker's lock again and interrupt itself. It starts out taken,
    // because a thread that has yet to reach the loop needs no waking.
    private final Semaphore idle = new Semaphore(0);

    private @Nullable Runnable firstTask;

    /** Prepares a worker that runs {@code firstTask}, if there is one, before it asks the pool for more. */
    WorkerLoop(WorkerSeam pool, @Nullable Runnable firstTask) {
        this.pool = pool;
        this.firstTask = firstTask;
    }

    /**
     * Runs tasks, each between the two hooks, until the pool has no more for this worker. A task starts with the
     * interrupt flag clear, unless the pool is stopping: then it starts with the flag set. Whatever a task or a hook
     * throws ends the loop and comes out of this method, after the pool has been told.
     */
    @Override
    public void run() {
        idle.release();
        boolean abruptly = true;
        try {
            while (runNextTask()) {
                // Each task lives in a call of its own, so no variable keeps it alive while we wait for the next.
            }
            abruptly = false;
        } finally {
            pool.workerExited(abruptly);
        }
    }

    /** Whether the worker is inside a task or one of its hooks. A task that is blocked still makes it busy. */
    boolean isBusy() {
        return idle.availablePermits() == 0;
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
        if (!idle.tryAcquire()) {
            return false;
        }
        try {
            thread.interrupt();
            return true;
        } finally {
            idle.release();
        }
    }

    private boolean runNextTask() {
        Runnable task = firstTask;
        if (task != null) {
            firstTask = null;
        } else {
            task = pool.nextTask();
        }
        if (task == null) {
            return false;
        }
        idle.acquireUninterruptibly();
        try {
            resetInterrupt();
            runBetweenHooks(task);
        } finally {
            pool.countCompleted();
            idle.release();
        }
        return true;
    }

    // Clear first, then look. The other way round, shutdownNow() could come in between and its interrupt be erased.
    private void resetInterrupt() {
        Thread.interrupted();
        if (pool.isStopping()) {
            Thread.currentThread().interrupt();
        }
    }

    private void runBetweenHooks(Runnable task) {
        pool.beforeExecute(Thread.currentThread(), task);
        try {
            task.run();
        } catch (Throwable failure) {
            pool.afterExecute(task, failure);
            throw failure;
        }
        pool.afterExecute(task, null);
    }
}
