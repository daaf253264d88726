package poolkatas.overflow;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import poolkatas.pool.RejectionPolicy;
import poolkatas.pool.ThreadPool;

/**
 * A pool that, when it is saturated, neither drops a job nor runs it in the caller: the job goes to a {@link JobStore},
 * and the workers fetch it when they have run the jobs before it.
 *
 * <p>A stored job runs at least once, whatever happens to the process. A job that is only in memory dies with it.
 */
public final class OverflowPool {

    // The workers block on an ordinary queue, so that is where they must hear of stored jobs. While there is a backlog,
    // whoever finds the queue empty puts a ticket in it: a task that claims one stored job and runs it. The ticket
    // wakes a worker, in take() or in poll(); it stands behind the older jobs in memory; and a pool that is shut down
    // does not terminate before it has run.

    private final JobStore store;
    private final JobHandler handler;
    private final Consumer<StoreException> onOutage;
    private final BlockingQueue<Runnable> queue;
    private final ThreadPool pool;
    private final Runnable ticket = this::runStoredJob;

    // There is a backlog while announced > settled. A flag would not do: a worker that had found the store empty
    // could clear it just after a submitter had stored a job and set it.
    private final AtomicLong announced = new AtomicLong();
    private final AtomicLong settled = new AtomicLong();

    private final AtomicReference<CountDownLatch> nextPoll = new AtomicReference<>(new CountDownLatch(1));
    private volatile @Nullable Future<?> polling;
    private volatile boolean stopped;

    private OverflowPool(
            PoolSettings settings,
            JobStore store,
            JobHandler handler,
            ThreadFactory factory,
            Consumer<StoreException> onOutage) {
        this.store = Objects.requireNonNull(store, "store");
        this.handler = Objects.requireNonNull(handler, "handler");
        this.onOutage = Objects.requireNonNull(onOutage, "onOutage");
        queue = new LinkedBlockingQueue<>(settings.capacity());
        int threads = settings.threads();
        RejectionPolicy toTheStore = (task, saturated) -> overflow(((JobInMemory) task).job);
        pool =
                new ThreadPool(
                        threads, threads, settings.keepAlive().toMillis(), MILLISECONDS, queue, factory, toTheStore) {
                    @Override
                    protected void terminated() {
                        Objects.requireNonNull(polling).cancel(false);
                    }
                };
        pool.allowCoreThreadTimeOut(true);
    }

    /**
     * Makes a pool, which begins at once with the jobs that are due in the store.
     *
     * @param factory makes the workers; the pool starts no other thread
     * @param timer runs the pool's polls until it terminates; the pool does not shut it down
     * @param onOutage is told of the store's failures that no caller sees; it must not throw
     * @throws StoreException if the store is out of reach
     */
    public static OverflowPool start(
            PoolSettings settings,
            JobStore store,
            JobHandler handler,
            ThreadFactory factory,
            ScheduledExecutorService timer,
            Consumer<StoreException> onOutage) {
        OverflowPool started = new OverflowPool(settings, store, handler, factory, onOutage);
        // Before the first submit(), so that no new job overtakes those of the last process.
        boolean leftOver = store.hasDueJob();
        long period = settings.pollEvery().toMillis();
        started.polling = timer.scheduleWithFixedDelay(started::poll, period, period, MILLISECONDS);
        if (leftOver) {
            started.announceBacklog();
        }
        return started;
    }

    /**
     * Accepts a job, and never runs it in the caller. The job is stored if memory is full, or if it would otherwise
     * overtake stored jobs that the pool knows to be due. In any other case this makes no call to the store. A job that
     * throws, wherever it waited, is left to the store to retry or set aside.
     *
     * @throws RejectedExecutionException if the pool is shut down, or the job has to be stored and the store is full or
     *     fails
     */
    public void submit(Job job) {
        Objects.requireNonNull(job, "job");
        if (hasBacklog()) {
            overflow(job);
        } else {
            pool.execute(new JobInMemory(job));
        }
    }

    /**
     * Refuses new jobs. The pool runs those in memory and those that are due in the store, and then terminates. Jobs
     * that it cannot claim by then stay stored for the next pool.
     */
    public void shutdown() {
        pool.shutdown();
    }

    /**
     * Refuses new jobs, interrupts the running ones, and starts no more. Stored jobs stay stored.
     *
     * @return the jobs that were waiting in memory, oldest first; they now exist nowhere else
     */
    public List<Job> shutdownNow() {
        stopped = true;
        return pool.shutdownNow().stream()
                .filter(JobInMemory.class::isInstance)
                .map(task -> ((JobInMemory) task).job)
                .toList();
    }

    /** Waits until the pool is shut down and its last worker has finished. Returns false if the time runs out first. */
    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return pool.awaitTermination(timeout, unit);
    }

    private void overflow(Job job) {
        // A pool also calls its rejection policy when it is shut down.
        if (pool.isShutdown()) {
            throw new RejectedExecutionException("The pool is shut down");
        }
        try {
            if (!store.add(job)) {
                throw new RejectedExecutionException("The pool is saturated and its store is full");
            }
        } catch (StoreException outage) {
            throw new RejectedExecutionException("The pool is saturated and its store has failed", outage);
        }
        announceBacklog();
    }

    private boolean hasBacklog() {
        return settled.get() < announced.get();
    }

    private void announceBacklog() {
        announced.incrementAndGet();
        callWorker();
    }

    // If the queue is not empty, whatever is in it calls a worker when its own turn comes.
    private void callWorker() {
        if (hasBacklog() && queue.isEmpty() && queue.offer(ticket)) {
            // The ticket has bypassed execute(), and every worker may have retired.
            pool.prestartCoreThread();
        }
    }

    private void runStoredJob() {
        // A ticket can be left over from an earlier backlog, and so stand ahead of older jobs in memory.
        if (!hasBacklog() || !queue.isEmpty()) {
            return;
        }
        // A claim that finds nothing proves nothing about jobs that are announced while it is under way.
        long announcedBefore = announced.get();
        Optional<Claim> claim;
        try {
            claim = store.claim();
        } catch (StoreException outage) {
            // No new ticket, or the workers would spin. The next poll brings one.
            onOutage.accept(outage);
            return;
        }
        if (claim.isEmpty()) {
            settled.accumulateAndGet(announcedBefore, Math::max);
        } else {
            callWorker();
            runClaimed(claim.get());
        }
    }

    private void runClaimed(Claim claim) {
        Optional<String> error = attempt(claim.job());
        insist(() -> error.ifPresentOrElse(text -> store.fail(claim, text), () -> store.acknowledge(claim)));
    }

    private Optional<String> attempt(Job job) {
        try {
            handler.handle(job);
            return Optional.empty();
        } catch (Throwable failure) {
            // Errors too: a job that overflows the stack has to end up set aside like any other.
            return Optional.of(failure.toString());
        }
    }

    // This worker alone knows how the job ended, and may hold its only copy, so it waits out an outage.
    private void insist(Runnable storeCall) {
        do {
            CountDownLatch retry = nextPoll.get();
            // An interrupt was meant for the job, and would make a connection pool give up. A stop shows in the flag.
            Thread.interrupted();
            try {
                storeCall.run();
                return;
            } catch (StoreException outage) {
                onOutage.accept(outage);
            }
            awaitUnlessStopped(retry);
        } while (!stopped);
    }

    private void awaitUnlessStopped(CountDownLatch retry) {
        try {
            if (!stopped) {
                retry.await();
            }
        } catch (InterruptedException lookAgain) {
            Thread.currentThread().interrupt();
        }
    }

    private void poll() {
        nextPoll.getAndSet(new CountDownLatch(1)).countDown();
        try {
            // A known backlog needs a ticket even if nothing is due any more: only a claim can settle it.
            if (hasBacklog() || store.hasDueJob()) {
                announceBacklog();
            }
        } catch (StoreException outage) {
            // If it got out, the timer would never run this again.
            onOutage.accept(outage);
        }
    }

    private final class JobInMemory implements Runnable {

        private final Job job;

        JobInMemory(Job job) {
            this.job = job;
        }

        @Override
        public void run() {
            // Before the job and not after it, so that an idle worker does not have to wait for this one.
            callWorker();
            attempt(job).ifPresent(error -> insist(() -> store.addFailed(job, error)));
        }
    }
}
