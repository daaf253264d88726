package poolkatas.future;

import java.util.Collection;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.RunnableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Builds {@code submit}, {@code invokeAll} and {@code invokeAny} on a subclass's {@code execute}, with the API and
 * behaviour of {@link java.util.concurrent.AbstractExecutorService}.
 *
 * <p>Every method throws {@link NullPointerException} for a null task, collection or unit, and lets through whatever
 * {@code execute} throws. However {@code invokeAll} or {@code invokeAny} ends, it first cancels those of its tasks that
 * are not done, interrupting any that run.
 */
public abstract class AbstractPool implements ExecutorService {

    /** For subclasses. */
    protected AbstractPool() {}

    /** Makes the future for a task that has a value: a {@link TaskFuture}, unless a subclass wants another kind. */
    protected <T extends @Nullable Object> RunnableFuture<T> newTaskFor(Callable<T> task) {
        throw new UnsupportedOperationException("TODO: write AbstractPool.newTaskFor");
    }

    /** Makes the future for a task that has no value of its own. */
    protected <T extends @Nullable Object> RunnableFuture<T> newTaskFor(Runnable task, @Nullable T result) {
        throw new UnsupportedOperationException("TODO: write AbstractPool.newTaskFor");
    }

    /**
     * Gives the task itself to {@code newTaskFor}, and the future that comes back to {@code execute} and the caller.
     */
    @Override
    public <T extends @Nullable Object> Future<T> submit(Callable<T> task) {
        throw new UnsupportedOperationException("TODO: write AbstractPool.submit");
    }

    /** The same, with {@code result} as the future's value. */
    @Override
    public <T extends @Nullable Object> Future<T> submit(Runnable task, T result) {
        throw new UnsupportedOperationException("TODO: write AbstractPool.submit");
    }

    /** The same, with null as the future's value. */
    @Override
    public Future<?> submit(Runnable task) {
        throw new UnsupportedOperationException("TODO: write AbstractPool.submit");
    }

    /**
     * Executes the tasks and waits until all are done. One that fails or is cancelled does not disturb the others.
     *
     * @return the futures that {@code newTaskFor} made, in the collection's order
     */
    @Override
    public <T extends @Nullable Object> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks)
            throws InterruptedException {
        throw new UnsupportedOperationException("TODO: write AbstractPool.invokeAll");
    }

    /**
     * The same, within one time-out for the whole call. When it runs out, no further task goes to {@code execute}, and
     * the futures that were not done come back cancelled.
     */
    @Override
    public <T extends @Nullable Object> List<Future<T>> invokeAll(
            Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit) throws InterruptedException {
        throw new UnsupportedOperationException("TODO: write AbstractPool.invokeAll");
    }

    /**
     * Gives each task to {@code newTaskFor}, has the futures run, and returns the value of the first to succeed. What
     * {@code execute} gets is a {@link Future} too; if the pool cancels it, its task counts as failed.
     *
     * @throws ExecutionException if none succeeds, with what one of them threw as the cause
     * @throws IllegalArgumentException if there are no tasks
     */
    @Override
    public <T extends @Nullable Object> T invokeAny(Collection<? extends Callable<T>> tasks)
            throws InterruptedException, ExecutionException {
        throw new UnsupportedOperationException("TODO: write AbstractPool.invokeAny");
    }

    /**
     * The same, within one time-out for the whole call.
     *
     * @throws TimeoutException if it runs out before a task succeeds or all have failed
     */
    @Override
    public <T extends @Nullable Object> T invokeAny(
            Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        throw new UnsupportedOperationException("TODO: write AbstractPool.invokeAny");
    }
}
