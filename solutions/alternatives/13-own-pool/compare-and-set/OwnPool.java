package poolkatas.capstone;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;

/** No lock over the pool: it acts, looks again and undoes. Workers survive their tasks' failures. */
public class OwnPool extends AbstractExecutorService {

    private record Status(boolean shutDown, boolean stopped, int workers) {
        Status plus(int change) {
            return new Status(shutDown, stopped, workers + change);
        }
    }

    private final int core;
    private final int max;
    private final long keepAliveNanos;
    private final BlockingQueue<Runnable> queue;
    private final ThreadFactory factory;
    private final AtomicReference<Status> status = new AtomicReference<>(new Status(false, false, 0));
    private final Set<Worker> workers = ConcurrentHashMap.newKeySet();
    private final CountDownLatch terminated = new CountDownLatch(1);

    public OwnPool(
            int core, int max, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue, ThreadFactory factory) {
        if (core < 0 || max < 1 || core > max || keepAlive < 0) {
            throw new IllegalArgumentException("Need 0 <= core <= max, max >= 1 and keepAlive >= 0");
        }
        this.core = core;
        this.max = max;
        this.keepAliveNanos = unit.toNanos(keepAlive);
        this.queue = Objects.requireNonNull(queue, "queue");
        this.factory = Objects.requireNonNull(factory, "factory");
    }

    @Override
    public void execute(Runnable task) {
        Objects.requireNonNull(task, "task");
        if (addWorker(task, core)) {
            return;
        }
        if (isShutdown() || !queue.offer(task)) {
            if (!addWorker(task, max)) {
                throw new RejectedExecutionException("The pool is full or shut down");
            }
        } else if (isShutdown() && queue.remove(task)) {
            windDown();
            throw new RejectedExecutionException("The pool is shut down");
        } else {
            addWorker(null, 1);
        }
    }

    @Override
    public void shutdown() {
        status.updateAndGet(seen -> new Status(true, seen.stopped(), seen.workers()));
        windDown();
    }

    @Override
    public List<Runnable> shutdownNow() {
        status.updateAndGet(seen -> new Status(true, true, seen.workers()));
        workers.forEach(worker -> worker.thread.interrupt());
        List<Runnable> neverRun = new ArrayList<>();
        queue.drainTo(neverRun);
        List.copyOf(queue).stream().filter(queue::remove).forEach(neverRun::add);
        windDown();
        return neverRun;
    }

    @Override
    public boolean isShutdown() {
        return status.get().shutDown();
    }

    @Override
    public boolean isTerminated() {
        return terminated.getCount() == 0;
    }

    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return terminated.await(timeout, unit);
    }

    private boolean needsWorkers(Status seen) {
        return !seen.shutDown() || (!seen.stopped() && !queue.isEmpty());
    }

    private boolean addWorker(Runnable firstTask, int limit) {
        Status seen;
        do {
            seen = status.get();
            if (seen.workers() >= limit || (firstTask == null ? !needsWorkers(seen) : seen.shutDown())) {
                return false;
            }
        } while (!status.compareAndSet(seen, seen.plus(1)));
        boolean started = false;
        try {
            Thread thread = factory.newThread(new Worker(firstTask));
            if (thread != null) {
                thread.start();
                started = true;
            }
            return started;
        } finally {
            if (!started) {
                status.updateAndGet(now -> now.plus(-1));
                windDown();
            }
        }
    }

    private void windDown() {
        Status seen = status.get();
        if (needsWorkers(seen)) {
            return;
        }
        workers.forEach(Worker::interruptIfIdle);
        // Stopping in the same step keeps a task that slips into the queue later from getting a worker. If the step
        // fails, whoever changed the status comes through here too.
        if (seen.workers() == 0 && status.compareAndSet(seen, new Status(true, true, 0))) {
            terminated.countDown();
        }
    }

    private final class Worker implements Runnable {
        private Runnable firstTask;
        private volatile Thread thread;
        private boolean busy;

        Worker(Runnable firstTask) {
            this.firstTask = firstTask;
        }

        @Override
        public void run() {
            // It signs in before it first reads the status, so a shutdown either sees it or is seen by it.
            thread = Thread.currentThread();
            workers.add(this);
            while (runNextTask()) {
                setBusy(false);
            }
            workers.remove(this);
            if (!queue.isEmpty()) {
                addWorker(null, 1);
            }
            windDown();
        }

        synchronized void interruptIfIdle() {
            if (!busy) {
                thread.interrupt();
            }
        }

        private synchronized void setBusy(boolean now) {
            busy = now;
        }

        private boolean runNextTask() {
            Runnable task = firstTask != null ? firstTask : nextTask();
            firstTask = null;
            if (task == null) {
                return false;
            }
            setBusy(true);
            Thread.interrupted();
            if (status.get().stopped()) {
                thread.interrupt();
            }
            try {
                task.run();
            } catch (Throwable failure) {
                try {
                    thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
                } catch (Throwable _) {
                    // The JVM, too, carries on when a handler throws.
                }
            }
            return true;
        }

        private Runnable nextTask() {
            boolean timedOut = false;
            while (true) {
                Status seen = status.get();
                boolean spare = seen.workers() > core;
                if (!needsWorkers(seen) || (spare && timedOut)) {
                    if (status.compareAndSet(seen, seen.plus(-1))) {
                        return null;
                    }
                    continue;
                }
                try {
                    Runnable task = spare ? queue.poll(keepAliveNanos, NANOSECONDS) : queue.take();
                    if (task != null) {
                        return task;
                    }
                    timedOut = true;
                } catch (InterruptedException lookAgain) {
                    timedOut = false;
                }
            }
        }
    }
}
