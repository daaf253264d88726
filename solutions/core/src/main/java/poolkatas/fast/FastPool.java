package poolkatas.fast;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import poolkatas.future.AbstractPool;

/**
 * A pool of a fixed size on a bounded first-in-first-out queue, with the guarantees of a {@code ThreadPoolExecutor} of
 * that shape and less cost for each task. No task waits while a worker is idle, and an idle pool uses no CPU.
 */
public final class FastPool extends AbstractPool {

    private static final int MAX_CAPACITY = 1 << 26;

    private final int size;
    private final ThreadFactory factory;
    private final TaskRing ring;
    private final IdleWorkers idle = new IdleWorkers();
    private final CountDownLatch terminated = new CountDownLatch(1);

    // The lock is for starting and stopping. Once the pool is full-grown, no task comes near it.
    private final Object lock = new Object();
    private final List<Thread> threads = new ArrayList<>();
    private volatile int workers;
    private volatile boolean stopping;

    /**
     * Makes a pool.
     *
     * @param threads how many tasks may run at once
     * @param capacity exactly how many more may wait, at most 67,108,864
     * @throws IllegalArgumentException if either is below 1, or the capacity is above its limit
     */
    public FastPool(int threads, int capacity, ThreadFactory factory) {
        if (threads < 1 || capacity < 1 || capacity > MAX_CAPACITY) {
            throw new IllegalArgumentException("Need at least 1 thread and a capacity from 1 to " + MAX_CAPACITY
                    + ", but got " + threads + " and " + capacity);
        }
        this.size = threads;
        this.factory = Objects.requireNonNull(factory, "factory");
        this.ring = new TaskRing(capacity);
    }

    /**
     * Has the task run once, on one of the pool's threads, with the interrupt flag clear unless the pool is stopping.
     * What it throws goes to that thread's uncaught-exception handler, and costs the pool no capacity.
     *
     * @throws RejectedExecutionException if the queue is full or the pool is shut down
     */
    @Override
    public void execute(Runnable task) {
        Objects.requireNonNull(task, "task");
        if (workers < size && tryStartWorker(task)) {
            return;
        }
        if (!ring.offer(task)) {
            throw new RejectedExecutionException(isShutdown() ? "The pool is shut down" : "The queue is full");
        }
        idle.ensureSearcher();
    }

    /** Refuses new tasks, and lets accepted ones finish undisturbed. */
    @Override
    public void shutdown() {
        // Sleepers are woken by unpark, not by an interrupt, so no task needs a lock to protect it from this call.
        ring.close();
        idle.ensureSearcher();
        tryTerminate();
    }

    /** Refuses new tasks, interrupts those that run, and returns those that were waiting, in order. */
    @Override
    public List<Runnable> shutdownNow() {
        ring.close();
        stopping = true;
        List<Runnable> neverRun = drain();
        synchronized (lock) {
            threads.forEach(Thread::interrupt);
        }
        shutdown();
        return neverRun;
    }

    @Override
    public boolean isShutdown() {
        return ring.isClosed();
    }

    @Override
    public boolean isTerminated() {
        return terminated.getCount() == 0;
    }

    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return isTerminated() || terminated.await(timeout, unit);
    }

    private boolean tryStartWorker(Runnable firstTask) {
        synchronized (lock) {
            if (workers == size || ring.isClosed()) {
                return false;
            }
            // The thread holds its Runnable for life, and must not hold the task that long.
            AtomicReference<@Nullable Runnable> first = new AtomicReference<>(firstTask);
            Thread thread = factory.newThread(() -> work(first));
            if (thread == null) {
                return false;
            }
            thread.start();
            // Counted only now: whoever sees the pool full-grown may rely on these threads.
            threads.add(thread);
            workers = threads.size();
            return true;
        }
    }

    private void work(AtomicReference<@Nullable Runnable> firstTask) {
        try {
            Search search = new Search(ring, idle);
            run(firstTask.getAndSet(null));
            while (!stopping && run(search.nextTask())) {
                // Each task lives in a call of its own, so no variable keeps it alive while we wait for the next.
            }
        } finally {
            synchronized (lock) {
                threads.remove(Thread.currentThread());
                workers = threads.size();
            }
            tryTerminate();
        }
    }

    private boolean run(@Nullable Runnable task) {
        if (task == null) {
            return false;
        }
        // Clear first, then look, or the interrupt of a shutdownNow() in between would be erased.
        Thread.interrupted();
        if (stopping) {
            Thread.currentThread().interrupt();
        }
        try {
            task.run();
        } catch (Throwable failure) {
            report(failure);
        }
        return true;
    }

    // The worker lives on, which is cheaper than replacing it, and cannot fail for want of a thread.
    private static void report(Throwable failure) {
        Thread thread = Thread.currentThread();
        try {
            thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
        } catch (Throwable _) {
            // The JVM, too, carries on when a handler throws.
        }
    }

    @SuppressWarnings("ThreadPriorityCheck") // The yield is a courtesy; the loop is right without it.
    private List<Runnable> drain() {
        List<Runnable> drained = new ArrayList<>();
        while (!ring.isEmpty()) {
            Runnable task = ring.poll();
            if (task != null) {
                drained.add(task);
            } else {
                Thread.yield(); // A submitter got in before the close, and has yet to store its task.
            }
        }
        return drained;
    }

    private void tryTerminate() {
        synchronized (lock) {
            if (ring.isClosed() && ring.isEmpty() && workers == 0) {
                terminated.countDown();
            }
        }
    }
}
