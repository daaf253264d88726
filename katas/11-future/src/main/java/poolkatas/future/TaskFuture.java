package poolkatas.future;

import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RunnableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * A task and its outcome, with the API and behaviour of {@link java.util.concurrent.FutureTask}. It completes once:
 * with a value, with a failure, or by being cancelled. Any thread may call any method at any time.
 *
 * @param <V> the type of the value, which may be null
 */
public class TaskFuture<V extends @Nullable Object> implements RunnableFuture<V> {

    /**
     * A future for what the task returns.
     *
     * @throws NullPointerException if the task is null
     */
    public TaskFuture(Callable<V> task) {
        throw new UnsupportedOperationException("TODO: write the TaskFuture constructor");
    }

    /**
     * A future that gives {@code result} once the task has returned.
     *
     * @throws NullPointerException if the task is null
     */
    public TaskFuture(Runnable task, @Nullable V result) {
        throw new UnsupportedOperationException("TODO: write the TaskFuture constructor");
    }

    /**
     * Runs the task and hands its value to {@link #set}, or whatever it throws to {@link #setException}. Does nothing
     * if the future is done or another call is running the task. An interrupt from {@link #cancel} arrives before this
     * method returns, or not at all.
     */
    @Override
    public void run() {
        throw new UnsupportedOperationException("TODO: write TaskFuture.run");
    }

    /** Whether the future has a value, has a failure or is cancelled. A cancelled task may still be running. */
    @Override
    public boolean isDone() {
        throw new UnsupportedOperationException("TODO: write TaskFuture.isDone");
    }

    /**
     * Waits until the future is done, and gives its value.
     *
     * @throws ExecutionException if the task failed, with what it threw as the cause
     * @throws CancellationException if the future was cancelled
     * @throws InterruptedException if the caller is interrupted while it has to wait
     */
    @Override
    public V get() throws InterruptedException, ExecutionException {
        throw new UnsupportedOperationException("TODO: write TaskFuture.get");
    }

    /**
     * The same as {@link #get()}, but for a limited time. Giving up leaves the future as it was.
     *
     * @throws TimeoutException if the time runs out first; zero or less means not to wait
     * @throws NullPointerException if the unit is null
     */
    @Override
    public V get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        throw new UnsupportedOperationException("TODO: write TaskFuture.get");
    }

    /**
     * Completes the future as cancelled, unless it is done. A task that has not started never will. One that is running
     * goes on, and its outcome is ignored; this call does not wait for it.
     *
     * @param mayInterruptIfRunning whether to interrupt the thread that is running the task
     * @return whether this call completed the future
     */
    @Override
    public boolean cancel(boolean mayInterruptIfRunning) {
        throw new UnsupportedOperationException("TODO: write TaskFuture.cancel");
    }

    /** Whether a call of {@link #cancel} completed the future. */
    @Override
    public boolean isCancelled() {
        throw new UnsupportedOperationException("TODO: write TaskFuture.isCancelled");
    }

    /** Completes the future with a value, unless it is done. */
    protected void set(V value) {
        throw new UnsupportedOperationException("TODO: write TaskFuture.set");
    }

    /** Completes the future with a failure, unless it is done. */
    protected void setException(Throwable failure) {
        throw new UnsupportedOperationException("TODO: write TaskFuture.setException");
    }

    /** A hook. The thread that completed the future calls it once, when waiters are free to go, and holds no lock. */
    protected void done() {}

    /**
     * For tasks that repeat. The same as {@link #run}, except that a value is dropped and leaves the future open.
     *
     * @return whether this call ran the task and the future is still open
     */
    protected boolean runAndReset() {
        throw new UnsupportedOperationException("TODO: write TaskFuture.runAndReset");
    }

    /**
     * {@link Object#toString}, followed by one of {@code [Not completed, task = TASK]}, {@code [Completed normally]},
     * {@code [Completed exceptionally: FAILURE]} and {@code [Cancelled]}.
     */
    @Override
    public String toString() {
        throw new UnsupportedOperationException("TODO: write TaskFuture.toString");
    }
}
