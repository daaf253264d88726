package poolkatas.schedule;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RunnableScheduledFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import poolkatas.pool.AbortPolicy;
import poolkatas.pool.RejectionPolicy;
import poolkatas.pool.ThreadPool;

/**
 * A scheduler with the constructors, methods and behaviour of {@link java.util.concurrent.ScheduledThreadPoolExecutor}.
 * Its queue has no bound, so it never has more threads than its core size, or one if that is zero.
 */
public class ScheduledPool extends ThreadPool implements ScheduledExecutorService {

    // With core size zero, the last worker wakes once in each keep-alive time while it waits. Zero would make it spin.
    private static final long KEEP_ALIVE_MILLIS = 10;

    private final LongSupplier clock;
    private final AtomicLong arrivals = new AtomicLong();
    private volatile boolean keepsDelayedTasks = true;
    private volatile boolean keepsPeriodicTasks;
    private volatile boolean removesOnCancel;
    private volatile boolean stopped;

    /**
     * Makes a scheduler that has no thread yet.
     *
     * @param clock nanoseconds since any origin, like {@link System#nanoTime}. It decides what is due; a worker that
     *     finds nothing due sleeps for the difference in real time, and reads it again.
     */
    public ScheduledPool(int core, ThreadFactory factory, RejectionPolicy policy, LongSupplier clock) {
        super(core, Integer.MAX_VALUE, KEEP_ALIVE_MILLIS, MILLISECONDS, new TimerQueue(), factory, policy);
        this.clock = Objects.requireNonNull(clock, "clock");
    }

    public ScheduledPool(int core, ThreadFactory factory, RejectionPolicy policy) {
        this(core, factory, policy, System::nanoTime);
    }

    public ScheduledPool(int core, ThreadFactory factory) {
        this(core, factory, new AbortPolicy());
    }

    public ScheduledPool(int core, RejectionPolicy policy) {
        this(core, Executors.defaultThreadFactory(), policy);
    }

    public ScheduledPool(int core) {
        this(core, Executors.defaultThreadFactory());
    }

    /**
     * Takes a new task, and sees that there is a worker for it. A pool that is shut down gives it to the rejection
     * policy. A task that comes during a shutdown is rejected, cancelled, or treated like one that came before.
     */
    final void enqueue(RunnableScheduledFuture<?> task) {
        throw new UnsupportedOperationException("TODO: write ScheduledPool.enqueue");
    }

    /** Takes back a periodic task after a run, or cancels it if it may not run again. */
    final void requeue(RunnableScheduledFuture<?> task) {
        throw new UnsupportedOperationException("TODO: write ScheduledPool.requeue");
    }

    /**
     * Whether an accepted task may still run. Until the pool is shut down, any may; after {@link #shutdownNow}, none.
     * After {@link #shutdown} the two policies decide, but a one-off task that is already due always may.
     */
    final boolean mayRun(RunnableScheduledFuture<?> task) {
        throw new UnsupportedOperationException("TODO: write ScheduledPool.mayRun");
    }

    /**
     * Cancels the queued tasks that may not run, and takes every cancelled task out of the queue, so that none of them
     * holds up termination. Called only on a pool that is shut down.
     */
    final void dropWhatMayNotRun() {
        throw new UnsupportedOperationException("TODO: write ScheduledPool.dropWhatMayNotRun");
    }

    @Override
    public void shutdown() {
        super.shutdown();
        dropWhatMayNotRun();
    }

    /** Returns the futures of all queued tasks, due or not. As in the JDK, they are not cancelled. */
    @Override
    public List<Runnable> shutdownNow() {
        stopped = true;
        return super.shutdownNow();
    }

    @Override
    public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
        return scheduleRunnable(task, unit.toNanos(delay), Repeat.NEVER, 0);
    }

    @Override
    public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) {
        ScheduledTask<V> scheduled = new ScheduledTask<>(this, task, unit.toNanos(delay), Repeat.NEVER, 0);
        return enqueueAs(scheduled, decorateTask(task, scheduled));
    }

    @Override
    public ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long initialDelay, long period, TimeUnit unit) {
        return scheduleRunnable(task, unit.toNanos(initialDelay), Repeat.AT_FIXED_RATE, unit.toNanos(period));
    }

    @Override
    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long initialDelay, long delay, TimeUnit unit) {
        return scheduleRunnable(task, unit.toNanos(initialDelay), Repeat.WITH_FIXED_DELAY, unit.toNanos(delay));
    }

    /** Schedules the task with no delay. What it throws goes into a future that nobody has, and so is never seen. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public void execute(Runnable task) {
        schedule(task, 0, NANOSECONDS);
    }

    @Override
    public Future<?> submit(Runnable task) {
        return schedule(task, 0, NANOSECONDS);
    }

    @Override
    public <T> Future<T> submit(Runnable task, T result) {
        return schedule(Executors.callable(task, result), 0, NANOSECONDS);
    }

    @Override
    public <T> Future<T> submit(Callable<T> task) {
        return schedule(task, 0, NANOSECONDS);
    }

    /** A hook: what it returns is queued, and given to the caller, in place of {@code scheduled}. */
    protected <V> RunnableScheduledFuture<V> decorateTask(Runnable task, RunnableScheduledFuture<V> scheduled) {
        return scheduled;
    }

    /** The same hook, for a task that has a result. */
    protected <V> RunnableScheduledFuture<V> decorateTask(Callable<V> task, RunnableScheduledFuture<V> scheduled) {
        return scheduled;
    }

    /** Whether one-off tasks that are not yet due still run after {@link #shutdown}. At first true. */
    public boolean getExecuteExistingDelayedTasksAfterShutdownPolicy() {
        return keepsDelayedTasks;
    }

    public void setExecuteExistingDelayedTasksAfterShutdownPolicy(boolean keep) {
        keepsDelayedTasks = keep;
        if (!keep && isShutdown()) {
            dropWhatMayNotRun();
        }
    }

    /** Whether periodic tasks go on after {@link #shutdown}. At first false. */
    public boolean getContinueExistingPeriodicTasksAfterShutdownPolicy() {
        return keepsPeriodicTasks;
    }

    public void setContinueExistingPeriodicTasksAfterShutdownPolicy(boolean keep) {
        keepsPeriodicTasks = keep;
        if (!keep && isShutdown()) {
            dropWhatMayNotRun();
        }
    }

    /** Whether a cancelled task leaves the queue at once, and not only when it is due. At first false. */
    public boolean getRemoveOnCancelPolicy() {
        return removesOnCancel;
    }

    public void setRemoveOnCancelPolicy(boolean remove) {
        removesOnCancel = remove;
    }

    /** A reading of the pool's clock. Like {@link System#nanoTime}, it may be negative and may wrap round. */
    final long now() {
        return clock.getAsLong();
    }

    /** A number that is larger with each call. */
    final long nextArrival() {
        return arrivals.getAndIncrement();
    }

    private ScheduledFuture<?> scheduleRunnable(Runnable task, long delayNanos, Repeat repeat, long periodNanos) {
        Callable<Object> body = Executors.callable(task);
        if (repeat != Repeat.NEVER && periodNanos <= 0) {
            throw new IllegalArgumentException("The period must be above zero, but is " + periodNanos + " ns");
        }
        ScheduledTask<Object> scheduled = new ScheduledTask<>(this, body, delayNanos, repeat, periodNanos);
        return enqueueAs(scheduled, decorateTask(task, scheduled));
    }

    private <V> ScheduledFuture<V> enqueueAs(ScheduledTask<V> scheduled, RunnableScheduledFuture<V> decorated) {
        scheduled.queuedAs = decorated;
        enqueue(decorated);
        return decorated;
    }
}
