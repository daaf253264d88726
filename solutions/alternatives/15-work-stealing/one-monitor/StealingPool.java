package poolkatas.stealing;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/** One monitor for everything, threads that start with the first task, and a count of unfinished tasks to stop by. */
public final class StealingPool {

    private final int threads;
    private final ThreadFactory factory;
    private final List<Worker> workers = new ArrayList<>();
    private final Queue<ForkTask<?>> submissions = new ArrayDeque<>();
    private long unfinished;
    private boolean shutdown;

    public StealingPool(int threads, ThreadFactory factory) {
        if (threads < 1) {
            throw new IllegalArgumentException("Need at least 1 thread, but got " + threads);
        }
        this.threads = threads;
        this.factory = factory;
    }

    public synchronized <V> ForkTask<V> submit(ForkTask<V> task) {
        if (shutdown) {
            throw new RejectedExecutionException("The pool is shut down");
        }
        submissions.add(task);
        count(1);
        while (workers.size() < threads) {
            Worker worker = new Worker();
            workers.add(worker);
            factory.newThread(worker).start();
        }
        return task;
    }

    public synchronized void shutdown() {
        shutdown = true;
        notifyAll();
    }

    public synchronized boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        long deadline = System.nanoTime() + Math.max(0, unit.toNanos(timeout));
        while (!isFinished() && deadline - System.nanoTime() > 0) {
            NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        return isFinished();
    }

    private boolean isFinished() {
        return shutdown && unfinished == 0;
    }

    private synchronized void count(int change) {
        unfinished += change;
        notifyAll();
    }

    // Returns null once the joined task is done or, if there is none, the pool is finished.
    private synchronized ForkTask<?> next(Worker asker, ForkTask<?> joined) {
        boolean interrupted = false;
        ForkTask<?> task = null;
        while (task == null && !(joined == null ? isFinished() : joined.isDone())) {
            task = asker.deque.pop();
            for (int i = 0; task == null && i < workers.size(); i++) {
                task = workers.get(i).deque.steal();
            }
            if (task == null && joined == null) {
                task = submissions.poll();
            }
            if (task == null) {
                interrupted |= sleep();
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        return task;
    }

    private boolean sleep() {
        try {
            wait();
            return false;
        } catch (InterruptedException e) {
            return true;
        }
    }

    private final class Worker implements Runnable, ForkSeam {

        private final WorkDeque<ForkTask<?>> deque = new WorkDeque<>();

        @Override
        public void run() {
            helpUntilDone(null);
        }

        @Override
        public void push(ForkTask<?> task) {
            synchronized (StealingPool.this) {
                deque.push(task);
                count(1);
            }
        }

        @Override
        public void helpUntilDone(ForkTask<?> joined) {
            for (ForkTask<?> task = next(this, joined); task != null; task = next(this, joined)) {
                if (joined == null) {
                    Thread.interrupted();
                }
                task.runOn(this);
                count(-1);
            }
        }
    }
}
