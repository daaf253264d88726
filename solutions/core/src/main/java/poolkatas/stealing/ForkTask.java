package poolkatas.stealing;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/**
 * A computation that may split itself, in the manner of {@link java.util.concurrent.RecursiveTask}. Fork or submit each
 * task once. Inside the pool, a task may join only the tasks that it has forked itself.
 */
public abstract class ForkTask<V> {

    private static final ThreadLocal<@Nullable ForkSeam> WORKER = new ThreadLocal<>();

    private final CompletableFuture<V> outcome = new CompletableFuture<>();
    private volatile @Nullable ForkSeam forker;

    protected ForkTask() {}

    /** Does the work. To do part of a split on the spot, call this on that part and fork only the rest. */
    protected abstract V compute();

    /**
     * Leaves this task for the current worker to run later, or for another to steal.
     *
     * @throws IllegalStateException if the caller is not a task in a {@link StealingPool}
     */
    public final ForkTask<V> fork() {
        ForkSeam worker = WORKER.get();
        if (worker == null) {
            throw new IllegalStateException("Only a running task can fork. From outside, use StealingPool.submit");
        }
        forker = worker;
        worker.push(this);
        return this;
    }

    /**
     * Returns the result once there is one. The worker that forked the task runs others meanwhile; any other thread
     * just waits. An interrupt does not end the wait.
     *
     * @throws CompletionException with what {@link #compute} threw as its cause
     */
    public final V join() {
        ForkSeam worker = WORKER.get();
        if (worker != null && worker.equals(forker)) {
            worker.helpUntilDone(this);
        }
        return outcome.join();
    }

    /** Whether the task has returned or thrown. */
    public final boolean isDone() {
        return outcome.isDone();
    }

    /**
     * Computes the task on the calling thread, and keeps its result or failure. Its forks and joins go to the worker.
     */
    final void runOn(ForkSeam worker) {
        // A join runs tasks inside tasks, so put back what was there.
        ForkSeam outer = WORKER.get();
        WORKER.set(worker);
        try {
            outcome.complete(compute());
        } catch (Throwable failure) {
            outcome.completeExceptionally(
                    failure instanceof CompletionException ? failure : new CompletionException(failure));
        } finally {
            WORKER.set(outer);
        }
    }
}
