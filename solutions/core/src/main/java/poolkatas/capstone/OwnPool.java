package poolkatas.capstone;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import poolkatas.future.AbstractPool;

/**
 * A whole pool that behaves as a {@link java.util.concurrent.ThreadPoolExecutor} with its abort policy. Any thread may
 * call any method at any time, a task of the pool included. All that is fixed is the constructor and that this is an
 * {@link java.util.concurrent.ExecutorService}.
 */
public class OwnPool extends AbstractPool {

    private enum Mode {
        RUNNING,
        SHUTDOWN,
        STOP
    }

    private final int core;
    private final int max;
    private final long keepAliveNanos;
    private final BlockingQueue<Runnable> queue;
    private final ThreadFactory factory;
    private final CountDownLatch terminated = new CountDownLatch(1);

    // Guards the mode, the workers, their busy flags and every offer to the queue. Each decision is made and acted on
    // in one hold of it, so none needs a re-check. Running a task and waiting for one happen outside it.
    private final Object lock = new Object();
    private final Set<Worker> workers = new HashSet<>();
    private Mode mode = Mode.RUNNING;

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
        if (core < 0 || max < 1 || core > max || keepAlive < 0) {
            throw new IllegalArgumentException("Need 0 <= core <= max, max >= 1 and keepAlive >= 0, but core is " + core
                    + ", max " + max + " and keepAlive " + keepAlive);
        }
        this.core = core;
        this.max = max;
        this.keepAliveNanos = unit.toNanos(keepAlive);
        this.queue = Objects.requireNonNull(queue, "queue");
        this.factory = Objects.requireNonNull(factory, "factory");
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
        Objects.requireNonNull(task, "task");
        synchronized (lock) {
            if (mode != Mode.RUNNING) {
                throw new RejectedExecutionException("The pool is shut down");
            }
            if (addWorker(task, core)) {
                return;
            }
            if (queue.offer(task)) {
                // With core size 0 there may be nobody to take it.
                addWorker(null, 1);
            } else if (!addWorker(task, max)) {
                throw new RejectedExecutionException("The queue is full and no worker can be added");
            }
        }
    }

    /** Refuses new tasks from now on, and lets accepted ones finish undisturbed. Does not wait for them. */
    @Override
    public void shutdown() {
        synchronized (lock) {
            if (mode == Mode.RUNNING) {
                mode = Mode.SHUTDOWN;
            }
            windDown();
        }
    }

    /**
     * Refuses new tasks from now on, interrupts those that run, and empties the queue. Does not wait.
     *
     * @return the tasks that were queued and will now never run, in queue order
     */
    @Override
    public List<Runnable> shutdownNow() {
        synchronized (lock) {
            mode = Mode.STOP;
            workers.forEach(Worker::interrupt);
            List<Runnable> neverRun = new ArrayList<>();
            queue.drainTo(neverRun);
            // drainTo takes only what is available now, and a delay queue keeps back what is not yet due.
            for (Runnable task : List.copyOf(queue)) {
                if (queue.remove(task)) {
                    neverRun.add(task);
                }
            }
            windDown();
            return neverRun;
        }
    }

    /** Whether {@link #shutdown} or {@link #shutdownNow} has been called. */
    @Override
    public boolean isShutdown() {
        synchronized (lock) {
            return mode != Mode.RUNNING;
        }
    }

    /** Whether the pool is shut down, has no task left to run, and every worker has left. */
    @Override
    public boolean isTerminated() {
        return terminated.getCount() == 0;
    }

    /**
     * Waits until the pool has terminated.
     *
     * @return false if the time ran out first
     * @throws InterruptedException if the caller is interrupted while it has to wait
     */
    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return isTerminated() || terminated.await(timeout, unit);
    }

    // The caller holds the lock, here and in the next three methods.
    private boolean addWorker(@Nullable Runnable firstTask, int limit) {
        if (workers.size() >= limit) {
            return false;
        }
        Worker worker = new Worker(firstTask);
        if (worker.thread == null) {
            return false;
        }
        // Counted only once started, so a start that fails leaves nothing to undo. The new thread cannot get ahead of
        // us, because the first thing it needs is the lock.
        worker.thread.start();
        workers.add(worker);
        return true;
    }

    private boolean needsWorkers() {
        return mode == Mode.RUNNING || (mode == Mode.SHUTDOWN && !queue.isEmpty());
    }

    private void remove(Worker worker) {
        workers.remove(worker);
        // Two workers can both see one last task, and the loser then sleeps on an empty queue. So each worker that
        // leaves wakes the others.
        windDown();
    }

    private void windDown() {
        if (needsWorkers()) {
            return;
        }
        for (Worker worker : workers) {
            if (!worker.busy) {
                worker.interrupt();
            }
        }
        if (workers.isEmpty()) {
            terminated.countDown();
        }
    }

    private final class Worker implements Runnable {
        private final @Nullable Thread thread;
        private @Nullable Runnable firstTask;
        private boolean busy;

        Worker(@Nullable Runnable firstTask) {
            this.firstTask = firstTask;
            thread = factory.newThread(this);
        }

        @Override
        public void run() {
            try {
                while (runNextTask()) {
                    // Each task lives in a call of its own, so no variable keeps it alive while we wait for the next.
                }
            } catch (Throwable failure) {
                handOver();
                throw failure;
            }
        }

        void interrupt() {
            Objects.requireNonNull(thread).interrupt();
        }

        private boolean runNextTask() {
            Runnable task = firstTask != null ? firstTask : nextTask();
            firstTask = null;
            if (task == null) {
                return false;
            }
            synchronized (lock) {
                busy = true;
                // Any interrupt so far was meant for an idle worker or for the last task, unless the pool is stopping.
                Thread.interrupted();
                if (mode == Mode.STOP) {
                    interrupt();
                }
            }
            task.run();
            return true;
        }

        private @Nullable Runnable nextTask() {
            boolean timedOut = false;
            while (true) {
                boolean spare;
                synchronized (lock) {
                    busy = false;
                    spare = workers.size() > core;
                    // A task may have been queued since the time-out. Its submitter counted on us.
                    if (!needsWorkers() || (spare && timedOut && queue.isEmpty())) {
                        remove(this);
                        return null;
                    }
                }
                try {
                    Runnable task = spare ? queue.poll(keepAliveNanos, TimeUnit.NANOSECONDS) : queue.take();
                    if (task != null) {
                        return task;
                    }
                    timedOut = true;
                } catch (InterruptedException lookAgain) {
                    timedOut = false;
                }
            }
        }

        private void handOver() {
            synchronized (lock) {
                remove(this);
                if (needsWorkers()) {
                    addWorker(null, max);
                }
            }
        }
    }
}
