package poolkatas.overflow;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** No pool underneath and no tickets: its own workers, which look at memory and then at a flag, under one monitor. */
public final class OverflowPool {

    private final PoolSettings settings;
    private final JobStore store;
    private final JobHandler handler;
    private final ThreadFactory factory;
    private final Consumer<StoreException> onOutage;

    private final Deque<Job> memory = new ArrayDeque<>();
    private final Set<Thread> workers = new HashSet<>();
    private Future<?> polling;
    private int idle;
    private long news;
    private long polls;
    private boolean backlog;
    private boolean stalled;
    private boolean shutDown;
    private boolean stopped;

    private OverflowPool(
            PoolSettings settings,
            JobStore store,
            JobHandler handler,
            ThreadFactory factory,
            Consumer<StoreException> onOutage) {
        this.settings = settings;
        this.store = store;
        this.handler = handler;
        this.factory = factory;
        this.onOutage = onOutage;
    }

    public static OverflowPool start(
            PoolSettings settings,
            JobStore store,
            JobHandler handler,
            ThreadFactory factory,
            ScheduledExecutorService timer,
            Consumer<StoreException> onOutage) {
        OverflowPool pool = new OverflowPool(settings, store, handler, factory, onOutage);
        boolean leftOver = store.hasDueJob();
        long period = settings.pollEvery().toNanos();
        synchronized (pool) {
            pool.polling = timer.scheduleAtFixedRate(pool::poll, period, period, NANOSECONDS);
        }
        if (leftOver) {
            pool.announce();
        }
        return pool;
    }

    public void submit(Job job) {
        synchronized (this) {
            if (shutDown) {
                throw new RejectedExecutionException("Shut down");
            }
            // A job that an idle or a new worker is about to take uses up no place.
            int room = settings.capacity() + idle + settings.threads() - workers.size();
            if (!backlog && memory.size() < room) {
                memory.add(job);
                callWorker();
                return;
            }
        }
        try {
            if (!store.add(job)) {
                throw new RejectedExecutionException("The store is full");
            }
        } catch (StoreException outage) {
            throw new RejectedExecutionException(outage);
        }
        announce();
    }

    public synchronized void shutdown() {
        shutDown = true;
        notifyAll();
        endPollsIfTerminated();
    }

    public synchronized List<Job> shutdownNow() {
        stopped = true;
        shutdown();
        workers.forEach(Thread::interrupt);
        List<Job> waiting = List.copyOf(memory);
        memory.clear();
        return waiting;
    }

    public synchronized boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        long start = System.nanoTime();
        while (!shutDown || !workers.isEmpty()) {
            long left = unit.toNanos(timeout) - (System.nanoTime() - start);
            if (left <= 0) {
                return false;
            }
            NANOSECONDS.timedWait(this, left);
        }
        return true;
    }

    private synchronized void announce() {
        news++;
        backlog = true;
        stalled = false;
        callWorker();
    }

    private synchronized void callWorker() {
        boolean terminated = shutDown && workers.isEmpty();
        if (workers.size() < settings.threads() && !stopped && !terminated) {
            Thread worker = factory.newThread(this::work);
            workers.add(worker);
            idle++;
            worker.start();
        }
        notifyAll();
    }

    private void work() {
        for (Runnable step = nextStep(); step != null; step = nextStep()) {
            step.run();
            synchronized (this) {
                idle++;
            }
        }
    }

    private synchronized Runnable nextStep() {
        long start = System.nanoTime();
        long left = settings.keepAlive().toNanos();
        while (!hasWork() && !shutDown && left > 0) {
            pause(left);
            left = settings.keepAlive().toNanos() - (System.nanoTime() - start);
        }
        idle--;
        Thread.interrupted();
        if (!hasWork()) {
            workers.remove(Thread.currentThread());
            notifyAll();
            endPollsIfTerminated();
            return null;
        }
        Job job = memory.poll();
        long seen = news;
        return job == null ? () -> fetch(seen) : () -> run(job, () -> {}, error -> store.addFailed(job, error));
    }

    private boolean hasWork() {
        return !stopped && (!memory.isEmpty() || (backlog && !stalled));
    }

    private void fetch(long seen) {
        Optional<Claim> found;
        try {
            found = store.claim();
        } catch (StoreException outage) {
            synchronized (this) {
                stalled = news == seen;
            }
            onOutage.accept(outage);
            return;
        }
        synchronized (this) {
            if (found.isPresent()) {
                callWorker();
            } else if (news == seen) {
                backlog = false;
            }
        }
        found.ifPresent(claim -> run(claim.job(), () -> store.acknowledge(claim), error -> store.fail(claim, error)));
    }

    private void run(Job job, Runnable onSuccess, Consumer<String> onFailure) {
        Runnable report = onSuccess;
        try {
            handler.handle(job);
        } catch (Throwable failure) {
            report = () -> onFailure.accept(failure.toString());
        }
        Thread.interrupted();
        do {
            try {
                report.run();
                return;
            } catch (StoreException outage) {
                onOutage.accept(outage);
            }
        } while (awaitPoll());
    }

    private synchronized boolean awaitPoll() {
        long seen = polls;
        while (polls == seen && !stopped) {
            pause(Long.MAX_VALUE);
        }
        return !stopped;
    }

    private void pause(long nanos) {
        try {
            NANOSECONDS.timedWait(this, nanos);
        } catch (InterruptedException lookAgain) {
            notifyAll();
        }
    }

    private void poll() {
        synchronized (this) {
            polls++;
            notifyAll();
            if (backlog) {
                announce();
                return;
            }
        }
        try {
            if (store.hasDueJob()) {
                announce();
            }
        } catch (StoreException outage) {
            onOutage.accept(outage);
        }
    }

    private void endPollsIfTerminated() {
        if (shutDown && workers.isEmpty()) {
            polling.cancel(false);
        }
    }
}
