package poolkatas.basics;

import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs any number of tasks on a fixed number of reused threads. Any thread may call any method at any time. */
public final class FixedPool implements Executor {

    private final int threads;
    private final ThreadFactory factory;
    private final CountDownLatch terminated = new CountDownLatch(1);

    // One lock guards all three fields below, so a decision that reads several of them is a single step. Only idle
    // workers wait on it, which is why notify() cannot wake the wrong kind of thread.
    private final Object lock = new Object();
    private final Queue<Runnable> backlog = new ArrayDeque<>();
    private int workers;
    private boolean shutDown;

    /**
     * Makes a pool that gets all its threads from the factory. It may start them now or as tasks arrive.
     *
     * @param threads how many tasks can run at once
     * @throws IllegalArgumentException if {@code threads} is less than 1
     * @throws NullPointerException if the factory is null
     */
    public FixedPool(int threads, ThreadFactory factory) {
        if (threads < 1) {
            throw new IllegalArgumentException("A pool needs at least 1 thread, not " + threads);
        }
        this.threads = threads;
        this.factory = Objects.requireNonNull(factory, "factory");
    }

    /**
     * Has the task run once, on one of the pool's threads, and returns without waiting for that. Tasks that find every
     * thread busy wait their turn, oldest first. What a task throws goes to its thread's uncaught-exception handler.
     *
     * @throws RejectedExecutionException if the pool has been shut down
     * @throws NullPointerException if the task is null
     */
    @Override
    public void execute(Runnable task) {
        Objects.requireNonNull(task, "task");
        // The check and the add share one hold of the lock, or the last worker could leave between them.
        synchronized (lock) {
            if (shutDown) {
                throw new RejectedExecutionException("The pool has been shut down");
            }
            if (workers < threads) {
                startWorker();
            }
            backlog.add(task);
            lock.notify();
        }
    }

    /**
     * Refuses new tasks from now on, and returns without waiting. Every task already accepted still runs, undisturbed,
     * and then the threads end. A second call does nothing.
     */
    public void shutdown() {
        synchronized (lock) {
            shutDown = true;
            lock.notifyAll();
            // A pool that was never used has no worker to announce the end.
            terminateIfDone();
        }
    }

    /**
     * Waits until the pool has been shut down and its last task has finished, or the time is up.
     *
     * @return true if the pool has terminated, false if the time ran out first
     * @throws InterruptedException if the calling thread is interrupted while it waits
     */
    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return terminated.await(timeout, unit);
    }

    private void startWorker() {
        Thread thread = factory.newThread(this::work);
        if (thread != null) {
            // Counted only once it has started, so that a failure leaves no worker on the books that does not exist.
            thread.start();
            workers++;
        } else if (workers == 0) {
            throw new RejectedExecutionException("The thread factory gave no thread to run the task");
        }
    }

    private void work() {
        while (runNextTask()) {
            // Each task lives in a call of its own, so no variable holds on to it while the worker is idle.
        }
        synchronized (lock) {
            workers--;
            terminateIfDone();
        }
    }

    private boolean runNextTask() {
        Runnable task = awaitTask();
        if (task == null) {
            return false;
        }
        // An interrupt that the previous task left behind was not meant for this one.
        Thread.interrupted();
        try {
            task.run();
        } catch (Throwable failure) {
            report(failure);
        }
        return true;
    }

    // Null means that no task will ever come.
    private @Nullable Runnable awaitTask() {
        synchronized (lock) {
            // A loop, because another worker may take the task between our wake-up and our turn at the lock.
            while (backlog.isEmpty() && !shutDown) {
                try {
                    lock.wait();
                } catch (InterruptedException stray) {
                    // The pool owns this thread and never interrupts it. Only shutDown says when to leave.
                }
            }
            return backlog.poll();
        }
    }

    private static void report(Throwable failure) {
        Thread worker = Thread.currentThread();
        try {
            worker.getUncaughtExceptionHandler().uncaughtException(worker, failure);
        } catch (Throwable _) {
            // The JVM, too, ignores a handler that fails. It must not cost the pool a worker.
        }
    }

    private void terminateIfDone() {
        if (shutDown && workers == 0) {
            terminated.countDown();
        }
    }
}
