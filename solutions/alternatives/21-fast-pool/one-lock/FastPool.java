package poolkatas.fast;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import poolkatas.future.AbstractPool;

/** Correct and not fast: one lock, one condition, and threads that all start in the constructor. */
public final class FastPool extends AbstractPool {

    private final ReentrantLock lock = new ReentrantLock();
    private final Condition workOrClose = lock.newCondition();
    private final Deque<Runnable> queue = new ArrayDeque<>();
    private final List<Thread> threads = new ArrayList<>();
    private final int capacity;
    private final CountDownLatch exits;
    private volatile boolean closed;

    public FastPool(int threads, int capacity, ThreadFactory factory) {
        if (threads < 1 || capacity < 1) {
            throw new IllegalArgumentException("Need at least one thread and one place");
        }
        this.capacity = capacity;
        exits = new CountDownLatch(threads);
        while (this.threads.size() < threads) {
            this.threads.add(factory.newThread(this::work));
        }
        this.threads.forEach(Thread::start);
    }

    @Override
    public void execute(Runnable task) {
        Objects.requireNonNull(task);
        locked(() -> {
            if (closed || queue.size() == capacity) {
                throw new RejectedExecutionException();
            }
            queue.add(task);
            workOrClose.signal();
        });
    }

    @Override
    public void shutdown() {
        locked(() -> {
            closed = true;
            workOrClose.signalAll();
        });
    }

    @Override
    public List<Runnable> shutdownNow() {
        List<Runnable> neverRun = new ArrayList<>();
        locked(() -> {
            shutdown();
            neverRun.addAll(queue);
            queue.clear();
            threads.forEach(Thread::interrupt);
        });
        return neverRun;
    }

    @Override
    public boolean isShutdown() {
        return closed;
    }

    @Override
    public boolean isTerminated() {
        return exits.getCount() == 0;
    }

    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return exits.await(timeout, unit);
    }

    private void work() {
        boolean more = true;
        while (more) {
            try {
                more = runOne();
            } catch (Throwable failure) {
                Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), failure);
            }
        }
        exits.countDown();
    }

    private boolean runOne() {
        Runnable task;
        lock.lock();
        try {
            while (queue.isEmpty() && !closed) {
                workOrClose.awaitUninterruptibly();
            }
            task = queue.poll();
            // Under the lock, so that it cannot erase the interrupt of shutdownNow().
            Thread.interrupted();
        } finally {
            lock.unlock();
        }
        if (task != null) {
            task.run();
        }
        return task != null;
    }

    private void locked(Runnable action) {
        lock.lock();
        try {
            action.run();
        } finally {
            lock.unlock();
        }
    }
}
