package poolkatas.ops;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import poolkatas.pool.ThreadPool;

/** One pool with a thread for every allowance, and a lane for each kind that keeps to its share. */
public final class Bulkheads {

    private final ThreadPool pool;
    private final Lane quick;
    private final Lane slow;

    public Bulkheads(int quickThreads, int slowThreads, int capacity, ThreadFactory factory) {
        int threads = quickThreads + slowThreads;
        pool = new ThreadPool(threads, threads, 0, SECONDS, new LinkedBlockingQueue<>(), factory);
        quick = new Lane(quickThreads, capacity);
        slow = new Lane(slowThreads, capacity);
    }

    public Executor quick() {
        return quick;
    }

    public Executor slow() {
        return slow;
    }

    public void shutdown() {
        pool.shutdown();
    }

    private final class Lane implements Executor {

        private final Queue<Runnable> waiting;
        private int free;

        Lane(int threads, int capacity) {
            free = threads;
            waiting = new ArrayBlockingQueue<>(capacity);
        }

        @Override
        public synchronized void execute(Runnable task) {
            if (free > 0) {
                pool.execute(() -> work(task));
                free--;
            } else if (pool.isShutdown() || !waiting.offer(task)) {
                throw new RejectedExecutionException("The lane is full or shut down");
            }
        }

        private void work(Runnable first) {
            for (Runnable task = first; task != null; task = next()) {
                try {
                    task.run();
                } catch (Throwable failure) {
                    Thread worker = Thread.currentThread();
                    worker.getUncaughtExceptionHandler().uncaughtException(worker, failure);
                }
            }
        }

        private synchronized Runnable next() {
            if (waiting.isEmpty()) {
                free++;
            }
            return waiting.poll();
        }
    }
}
