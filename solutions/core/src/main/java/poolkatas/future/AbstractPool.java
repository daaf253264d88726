package poolkatas.future;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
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

    // 292 years. It lets the calls with and without a time-out share their code.
    private static final long FOREVER_NANOS = Long.MAX_VALUE;

    /** For subclasses. */
    protected AbstractPool() {}

    /** Makes the future for a task that has a value: a {@link TaskFuture}, unless a subclass wants another kind. */
    protected <T extends @Nullable Object> RunnableFuture<T> newTaskFor(Callable<T> task) {
        return new TaskFuture<>(task);
    }

    /** Makes the future for a task that has no value of its own. */
    protected <T extends @Nullable Object> RunnableFuture<T> newTaskFor(Runnable task, @Nullable T result) {
        return new TaskFuture<>(task, result);
    }

    /**
     * Gives the task itself to {@code newTaskFor}, and the future that comes back to {@code execute} and the caller.
     */
    @Override
    public <T extends @Nullable Object> Future<T> submit(Callable<T> task) {
        return executed(newTaskFor(Objects.requireNonNull(task, "task")));
    }

    /** The same, with {@code result} as the future's value. */
    @Override
    public <T extends @Nullable Object> Future<T> submit(Runnable task, T result) {
        return executed(newTaskFor(Objects.requireNonNull(task, "task"), result));
    }

    /** The same, with null as the future's value. */
    @Override
    public Future<?> submit(Runnable task) {
        return executed(newTaskFor(Objects.requireNonNull(task, "task"), null));
    }

    /**
     * Executes the tasks and waits until all are done. One that fails or is cancelled does not disturb the others.
     *
     * @return the futures that {@code newTaskFor} made, in the collection's order
     */
    @Override
    public <T extends @Nullable Object> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks)
            throws InterruptedException {
        return allOf(tasks, deadlineAfter(FOREVER_NANOS));
    }

    /**
     * The same, within one time-out for the whole call. When it runs out, no further task goes to {@code execute}, and
     * the futures that were not done come back cancelled.
     */
    @Override
    public <T extends @Nullable Object> List<Future<T>> invokeAll(
            Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit) throws InterruptedException {
        return allOf(tasks, deadlineAfter(unit.toNanos(timeout)));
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
        try {
            return anyOf(tasks, deadlineAfter(FOREVER_NANOS));
        } catch (TimeoutException e) {
            throw new IllegalStateException("A wait without a time-out has timed out", e);
        }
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
        return anyOf(tasks, deadlineAfter(unit.toNanos(timeout)));
    }

    private <T> Future<T> executed(RunnableFuture<T> future) {
        execute(future);
        return future;
    }

    private <T> List<Future<T>> allOf(Collection<? extends Callable<T>> tasks, long deadline)
            throws InterruptedException {
        List<RunnableFuture<T>> futures = futuresFor(tasks);
        try {
            for (RunnableFuture<T> future : futures) {
                // execute() can take any time at all: under caller-runs it runs the task.
                if (nanosUntil(deadline) > 0) {
                    execute(future);
                }
            }
            for (Future<T> future : futures) {
                if (!awaitDone(future, deadline)) {
                    break;
                }
            }
            return new ArrayList<>(futures);
        } finally {
            cancelAll(futures);
        }
    }

    private <T> T anyOf(Collection<? extends Callable<T>> tasks, long deadline)
            throws InterruptedException, ExecutionException, TimeoutException {
        List<RunnableFuture<T>> futures = futuresFor(tasks);
        if (futures.isEmpty()) {
            throw new IllegalArgumentException("invokeAny needs at least one task");
        }
        BlockingQueue<Future<T>> ended = new LinkedBlockingQueue<>();
        try {
            int started = 0;
            for (int failures = 0; ; failures++) {
                // Look at each outcome before starting more: under caller-runs, one success spares all the other runs.
                while (started < futures.size() && ended.isEmpty()) {
                    execute(new Reporter<>(futures.get(started++), ended));
                }
                Future<T> next = ended.poll(nanosUntil(deadline), NANOSECONDS);
                if (next == null) {
                    throw new TimeoutException("No task succeeded in time");
                }
                try {
                    return valueOf(next);
                } catch (ExecutionException failure) {
                    if (failures + 1 == futures.size()) {
                        throw failure;
                    }
                }
            }
        } finally {
            cancelAll(futures);
        }
    }

    // All are made before any is executed, so a null among the tasks starts none of them.
    private <T> List<RunnableFuture<T>> futuresFor(Collection<? extends Callable<T>> tasks) {
        List<RunnableFuture<T>> futures = new ArrayList<>();
        for (Callable<T> task : tasks) {
            futures.add(newTaskFor(Objects.requireNonNull(task, "task")));
        }
        return futures;
    }

    private static boolean awaitDone(Future<?> future, long deadline) throws InterruptedException {
        try {
            future.get(nanosUntil(deadline), NANOSECONDS);
            return true;
        } catch (ExecutionException | CancellationException keptInTheFuture) {
            return true;
        } catch (TimeoutException e) {
            return false;
        }
    }

    private static <T> T valueOf(Future<T> done) throws InterruptedException, ExecutionException {
        try {
            return done.get();
        } catch (CancellationException e) {
            throw new ExecutionException(e);
        }
    }

    // Last first. A worker freed by an interrupt would otherwise start the very tasks that we are about to cancel.
    private static void cancelAll(List<? extends Future<?>> futures) {
        for (int i = futures.size() - 1; i >= 0; i--) {
            futures.get(i).cancel(true);
        }
    }

    // The sum may overflow, and the difference in nanosUntil undoes that. A hugely negative time would wrap it again.
    private static long deadlineAfter(long nanos) {
        return System.nanoTime() + Math.max(0, nanos);
    }

    private static long nanosUntil(long deadline) {
        return deadline - System.nanoTime();
    }

    // newTaskFor may return any kind of future, so the only way to hear of its end is to run it inside one of ours.
    private static final class Reporter<T> extends TaskFuture<@Nullable Void> {
        private final Future<T> future;
        private final BlockingQueue<Future<T>> ended;

        Reporter(RunnableFuture<T> future, BlockingQueue<Future<T>> ended) {
            super(future, null);
            this.future = future;
            this.ended = ended;
        }

        @Override
        protected void done() {
            // A rejection policy, or whoever called shutdownNow, may have cancelled us. Then the task will never run.
            future.cancel(false);
            ended.add(future);
        }
    }
}
