package poolkatas.basics;

import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/**
 * Starts its threads at once, lets a blocking queue do the waiting, and stops each worker with a marker at the end of
 * the queue. A task that throws takes its thread with it, and a new thread takes over.
 */
public final class FixedPool implements Executor {

    private static final Runnable STOP = () -> {};

    private final BlockingQueue<Runnable> queue = new LinkedBlockingQueue<>();
    private final int threads;
    private final ThreadFactory factory;
    private final CountDownLatch stopped;
    private boolean shutDown;

    public FixedPool(int threads, ThreadFactory factory) {
        if (threads < 1) {
            throw new IllegalArgumentException("A pool needs at least 1 thread, not " + threads);
        }
        this.threads = threads;
        this.factory = Objects.requireNonNull(factory);
        stopped = new CountDownLatch(threads);
        for (int i = 0; i < threads; i++) {
            startWorker();
        }
    }

    // Synchronized, like shutdown(), so that no task can land behind the markers.
    @Override
    public synchronized void execute(Runnable task) {
        Objects.requireNonNull(task);
        if (shutDown) {
            throw new RejectedExecutionException("The pool has been shut down");
        }
        queue.add(task);
    }

    public synchronized void shutdown() {
        for (int i = 0; i < threads && !shutDown; i++) {
            queue.add(STOP);
        }
        shutDown = true;
    }

    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return stopped.await(timeout, unit);
    }

    private void startWorker() {
        factory.newThread(this::work).start();
    }

    private void work() {
        boolean crashed = true;
        try {
            for (Runnable task = next(); task != STOP; task = next()) {
                task.run();
            }
            crashed = false;
        } finally {
            if (crashed) {
                startWorker();
            } else {
                stopped.countDown();
            }
        }
    }

    private Runnable next() {
        while (true) {
            try {
                return queue.take();
            } catch (InterruptedException stray) {
                // Throwing has cleared the flag, which is all that the next task needs.
            }
        }
    }
}
