package poolkatas.pool;

import java.util.Objects;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Joins one {@link WorkerLoop} to its thread and its pool. */
final class Worker implements WorkerSeam {

    private final Wiring pool;
    private final ThreadPool hooks;
    private final WorkerLoop loop;
    private final @Nullable Thread thread;

    // One counter for each worker, so that finishing a task never contends with another worker.
    private final AtomicLong completed = new AtomicLong();

    Worker(Wiring pool, ThreadPool hooks, @Nullable Runnable firstTask, ThreadFactory factory) {
        this.pool = pool;
        this.hooks = hooks;
        loop = new WorkerLoop(this, firstTask);
        thread = factory.newThread(loop);
    }

    /** A factory may decline to make a thread by returning null. */
    boolean hasThread() {
        return thread != null;
    }

    Thread thread() {
        return Objects.requireNonNull(thread);
    }

    boolean isBusy() {
        return loop.isBusy();
    }

    boolean interruptIfIdle() {
        return loop.interruptIfIdle(thread());
    }

    long completed() {
        return completed.get();
    }

    @Override
    public @Nullable Runnable nextTask() {
        return pool.keepAlive().nextTask();
    }

    @Override
    public boolean isStopping() {
        return pool.state().isAtLeast(RunState.STOP);
    }

    @Override
    public void beforeExecute(Thread runner, Runnable task) {
        hooks.beforeExecute(runner, task);
    }

    @Override
    public void afterExecute(Runnable task, @Nullable Throwable failure) {
        hooks.afterExecute(task, failure);
    }

    @Override
    public void countCompleted() {
        // Only this worker writes, so it needs no atomic increment, only a write that readers will see.
        completed.setRelease(completed.get() + 1);
    }

    @Override
    public void workerExited(boolean abruptly) {
        pool.roster().remove(this);
        pool.keepAlive().workerExited(abruptly);
    }
}
