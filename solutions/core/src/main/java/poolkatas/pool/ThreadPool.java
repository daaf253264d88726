package poolkatas.pool;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import poolkatas.future.AbstractPool;

/**
 * A thread pool with the constructors, methods and behaviour of {@link java.util.concurrent.ThreadPoolExecutor}. This
 * class is only the public face: every decision is made in one of the parts that the package comment lists.
 *
 * <p>The counts are exact while the pool is at rest, and close while it is not.
 */
public class ThreadPool extends AbstractPool {

    private final Wiring parts;
    private volatile ThreadFactory threadFactory;
    private volatile RejectionPolicy rejectionPolicy;

    /** A pool with the default thread factory and an {@link AbortPolicy}. */
    public ThreadPool(int core, int max, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue) {
        this(core, max, keepAlive, unit, queue, Executors.defaultThreadFactory());
    }

    /** A pool with an {@link AbortPolicy}. */
    public ThreadPool(
            int core, int max, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue, ThreadFactory factory) {
        this(core, max, keepAlive, unit, queue, factory, new AbortPolicy());
    }

    /** A pool with the default thread factory. */
    public ThreadPool(
            int core, int max, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue, RejectionPolicy policy) {
        this(core, max, keepAlive, unit, queue, Executors.defaultThreadFactory(), policy);
    }

    /**
     * Makes a pool that has no thread yet.
     *
     * @param core up to this many workers, each new task starts one, and idle ones stay
     * @param max up to this many workers, a task that the queue refuses starts one
     * @param keepAlive how long a worker above core size may be idle before it leaves
     * @param queue where tasks wait
     * @param factory makes the workers' threads; it may decline by returning null
     * @param policy gets the tasks that the pool cannot take
     * @throws IllegalArgumentException unless {@code 0 <= core <= max}, {@code max >= 1} and {@code keepAlive >= 0}
     */
    @SuppressWarnings("this-escape") // The parts only store the reference; no thread runs before the first task.
    public ThreadPool(
            int core,
            int max,
            long keepAlive,
            TimeUnit unit,
            BlockingQueue<Runnable> queue,
            ThreadFactory factory,
            RejectionPolicy policy) {
        Limits limits = new Limits(core, max, unit.toNanos(keepAlive), false);
        threadFactory = Objects.requireNonNull(factory, "factory");
        rejectionPolicy = Objects.requireNonNull(policy, "policy");
        parts = new Wiring(this, limits, Objects.requireNonNull(queue, "queue"));
    }

    @Override
    public void execute(Runnable task) {
        parts.admission().execute(task);
    }

    /**
     * For a rejection policy that has put a task straight into the queue: makes the checks that {@code execute} makes
     * after its own offer.
     *
     * @return true if the pool has accepted the task; false if it is shut down and the task is out of the queue again
     */
    final boolean confirmQueued(Runnable task) {
        return parts.admission().confirmQueued(task);
    }

    /** Starts an idle worker if the pool is below core size, and says whether it did. */
    public boolean prestartCoreThread() {
        return parts.addWorker(parts.limits().core());
    }

    /** Starts idle workers up to core size, and returns how many. */
    public int prestartAllCoreThreads() {
        int started = 0;
        while (parts.addWorker(parts.limits().core())) {
            started++;
        }
        return started;
    }

    /**
     * For a subclass that puts tasks straight into the queue: starts an idle worker if the pool is below core size or,
     * when that is zero, has no worker. After {@link #shutdown} it does so only while tasks are queued.
     */
    protected final void ensureWorker() {
        parts.addWorker(Math.max(1, parts.limits().core()));
    }

    /** Takes a task out of the queue. For one given to {@code submit}, the queue holds its future, so pass that. */
    public boolean remove(Runnable task) {
        boolean removed = parts.queue().remove(task);
        parts.tryTerminate();
        return removed;
    }

    /** Takes cancelled futures out of the queue, where they would otherwise use up room until a worker got to them. */
    public void purge() {
        parts.queue().removeIf(task -> task instanceof Future<?> future && future.isCancelled());
        parts.tryTerminate();
    }

    @Override
    public void shutdown() {
        parts.lifecycle().shutdown();
    }

    @Override
    public List<Runnable> shutdownNow() {
        return parts.lifecycle().shutdownNow();
    }

    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return parts.lifecycle().awaitTermination(timeout, unit);
    }

    @Override
    public boolean isShutdown() {
        return parts.state() != RunState.RUNNING;
    }

    /** Whether the pool has been shut down but has not yet terminated. */
    public boolean isTerminating() {
        RunState state = parts.state();
        return state != RunState.RUNNING && state != RunState.TERMINATED;
    }

    @Override
    public boolean isTerminated() {
        return parts.state() == RunState.TERMINATED;
    }

    /** Called on the worker's thread before each task. If it throws, the task is skipped and the worker replaced. */
    protected void beforeExecute(Thread thread, Runnable task) {}

    /** Called on the worker's thread after each task, with what it threw. A future keeps its failure to itself. */
    protected void afterExecute(Runnable task, @Nullable Throwable failure) {}

    /** Called once, after the last worker's last task and before {@code awaitTermination} returns true. */
    protected void terminated() {}

    public int getCorePoolSize() {
        return parts.limits().core();
    }

    /** Takes effect at once. It may not exceed max, so to grow a pool raise max first. */
    public void setCorePoolSize(int size) {
        parts.changeLimits(limits -> limits.withCore(size));
    }

    public int getMaximumPoolSize() {
        return parts.limits().max();
    }

    /** Workers above the new size leave when they are next idle. To shrink a pool below core, lower core first. */
    public void setMaximumPoolSize(int size) {
        parts.changeLimits(limits -> limits.withMax(size));
    }

    public long getKeepAliveTime(TimeUnit unit) {
        return unit.convert(parts.limits().keepAliveNanos(), TimeUnit.NANOSECONDS);
    }

    /** Zero makes a worker above core size leave as soon as the queue is empty. */
    public void setKeepAliveTime(long time, TimeUnit unit) {
        parts.changeLimits(limits -> limits.withKeepAliveNanos(unit.toNanos(time)));
    }

    public boolean allowsCoreThreadTimeOut() {
        return parts.limits().coreTimesOut();
    }

    /** Lets an idle pool shrink to no threads. The keep-alive time must be above zero. */
    public void allowCoreThreadTimeOut(boolean allow) {
        parts.changeLimits(limits -> limits.withCoreTimesOut(allow));
    }

    public ThreadFactory getThreadFactory() {
        return threadFactory;
    }

    public void setThreadFactory(ThreadFactory factory) {
        threadFactory = Objects.requireNonNull(factory, "factory");
    }

    public RejectionPolicy getRejectedExecutionHandler() {
        return rejectionPolicy;
    }

    public void setRejectedExecutionHandler(RejectionPolicy policy) {
        rejectionPolicy = Objects.requireNonNull(policy, "policy");
    }

    /** The live queue, not a copy. A task put into it directly has passed none of the pool's checks. */
    public BlockingQueue<Runnable> getQueue() {
        return parts.queue();
    }

    /** How many workers there are. */
    public int getPoolSize() {
        // A worker gives up its slot a moment before it leaves the roster, and a terminated pool must report none.
        return parts.state().isAtLeast(RunState.TIDYING) ? 0 : parts.roster().size();
    }

    /** How many workers are running a task. */
    public int getActiveCount() {
        return parts.roster().busy();
    }

    /** The most workers there have been at once. */
    public int getLargestPoolSize() {
        return parts.roster().largestSize();
    }

    /** How many tasks are completed, running or queued. */
    public long getTaskCount() {
        return parts.roster().completed()
                + parts.roster().busy()
                + parts.queue().size();
    }

    /** How many tasks have ended, normally or not. */
    public long getCompletedTaskCount() {
        return parts.roster().completed();
    }

    /** The JDK's format, because people search their logs for it. */
    @Override
    public String toString() {
        String state = switch (parts.state()) {
            case RUNNING -> "Running";
            case SHUTDOWN, STOP, TIDYING -> "Shutting down";
            case TERMINATED -> "Terminated";
        };
        return super.toString() + "[" + state
                + ", pool size = " + getPoolSize()
                + ", active threads = " + getActiveCount()
                + ", queued tasks = " + parts.queue().size()
                + ", completed tasks = " + getCompletedTaskCount() + "]";
    }
}
