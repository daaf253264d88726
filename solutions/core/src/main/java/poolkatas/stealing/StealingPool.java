package poolkatas.stealing;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs {@link ForkTask}s on a fixed number of threads. A worker runs the newest of the tasks that it has forked itself;
 * when it has none, it steals another worker's oldest. A worker that waits in a join does the same. No worker sleeps
 * while a forked task waits to be run, and one that has nothing to run uses no CPU.
 */
public final class StealingPool {

    private final List<Worker> workers = new ArrayList<>();
    private final Queue<ForkTask<?>> submissions = new ConcurrentLinkedQueue<>();
    private final CountDownLatch exited;

    // The lock is for going to sleep, submitting and stopping. While every worker is busy, no fork or join takes it.
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition news = lock.newCondition();
    private volatile int sleepers; // Idle or in a join. Written under the lock, read without it.
    private int idle;
    private boolean shutdown;

    /**
     * Makes a pool that takes at most {@code threads} threads from the factory, now or when it needs them.
     *
     * @throws IllegalArgumentException if {@code threads} is less than 1
     */
    public StealingPool(int threads, ThreadFactory factory) {
        if (threads < 1) {
            throw new IllegalArgumentException("Need at least 1 thread, but got " + threads);
        }
        exited = new CountDownLatch(threads);
        List<Thread> made = new ArrayList<>();
        for (int i = 0; i < threads; i++) {
            Worker worker = new Worker(i);
            workers.add(worker);
            made.add(Objects.requireNonNull(factory.newThread(worker), "The factory made no thread"));
        }
        // Only now, because the first thing that a worker does is to look through the list.
        made.forEach(Thread::start);
    }

    /**
     * Has a worker run the task, by calling {@link ForkTask#runOn}, and does not wait for it. An interrupt flag that an
     * earlier task has left set does not reach it.
     *
     * @return the task, to be joined
     * @throws NullPointerException if the task is null
     * @throws RejectedExecutionException after {@link #shutdown}
     */
    public <V> ForkTask<V> submit(ForkTask<V> task) {
        Objects.requireNonNull(task, "task");
        lock.lock();
        try {
            if (shutdown) {
                throw new RejectedExecutionException("The pool is shut down");
            }
            submissions.add(task);
            news.signalAll();
        } finally {
            lock.unlock();
        }
        return task;
    }

    /**
     * Refuses new submissions, and does not wait. Accepted tasks and all that they fork, joined or not, still run, and
     * are still stolen. Then the threads end.
     */
    public void shutdown() {
        lock.lock();
        try {
            shutdown = true;
            news.signalAll();
        } finally {
            lock.unlock();
        }
    }

    /**
     * Waits until the pool is shut down and has no task left.
     *
     * @return false if the time ran out first
     */
    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return exited.await(timeout, unit);
    }

    private @Nullable ForkTask<?> stealFor(int thief) {
        // Each thief starts at its own neighbour, or they would all fall on the first worker.
        for (int i = 1; i < workers.size(); i++) {
            ForkTask<?> task = workers.get((thief + i) % workers.size()).deque.steal();
            if (task != null) {
                return task;
            }
        }
        return null;
    }

    private boolean hasForkedTask() {
        return workers.stream().anyMatch(worker -> !worker.deque.isEmpty());
    }

    private boolean hasTask() {
        return hasForkedTask() || !submissions.isEmpty();
    }

    // While one worker is busy it may fork again, so none leaves until all are idle.
    private boolean isFinished() {
        return shutdown && idle == workers.size() && !hasTask();
    }

    // Returns false when the worker should leave. It then stays counted as idle, so the others find the same.
    private boolean awaitTask() {
        lock.lock();
        try {
            idle++;
            sleepUntil(() -> hasTask() || isFinished());
            if (isFinished()) {
                news.signalAll();
                return false;
            }
            idle--;
            return true;
        } finally {
            lock.unlock();
        }
    }

    // A sleeper counts itself and then looks; a waker makes its change and then reads the count. Whichever comes
    // second sees the other, so no wake-up is lost.
    @SuppressWarnings("NonAtomicVolatileUpdate") // Every write holds the lock.
    private void sleepUntil(BooleanSupplier reason) {
        lock.lock();
        try {
            sleepers = sleepers + 1;
            while (!reason.getAsBoolean()) {
                news.awaitUninterruptibly();
            }
            sleepers = sleepers - 1;
        } finally {
            lock.unlock();
        }
    }

    // All of them, because they wait for different things: a joiner for its own task, an idle worker for any.
    private void wakeSleepers() {
        if (sleepers > 0) {
            lock.lock();
            try {
                news.signalAll();
            } finally {
                lock.unlock();
            }
        }
    }

    private final class Worker implements Runnable, ForkSeam {

        private final WorkDeque<ForkTask<?>> deque = new WorkDeque<>();
        private final int number;

        Worker(int number) {
            this.number = number;
        }

        @Override
        public void run() {
            while (awaitTask()) {
                while (runForkedTask() || runTask(submissions.poll())) {
                    Thread.interrupted(); // The flag was meant for the task that has just ended.
                }
            }
            exited.countDown();
        }

        @Override
        public void push(ForkTask<?> task) {
            deque.push(task);
            wakeSleepers();
        }

        // A joiner takes no submission. It could not return until that whole new computation had ended.
        @Override
        public void helpUntilDone(ForkTask<?> task) {
            while (!task.isDone()) {
                if (!runForkedTask()) {
                    sleepUntil(() -> task.isDone() || hasForkedTask());
                }
            }
        }

        private boolean runForkedTask() {
            return runTask(deque.pop()) || runStolenTask();
        }

        private boolean runStolenTask() {
            boolean ran = runTask(stealFor(number));
            if (ran) {
                wakeSleepers(); // Its owner may be asleep in a join.
            }
            return ran;
        }

        private boolean runTask(@Nullable ForkTask<?> task) {
            if (task != null) {
                task.runOn(this);
            }
            return task != null;
        }
    }
}
