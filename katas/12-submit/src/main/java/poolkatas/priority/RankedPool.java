package poolkatas.priority;

import java.util.Comparator;
import java.util.concurrent.Callable;
import java.util.concurrent.RunnableFuture;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import poolkatas.pool.ThreadPool;
import poolkatas.queue.RankedQueue;

/**
 * A pool whose waiting tasks run in order of {@link Ranked rank}, and equal ones in order of arrival, whether they came
 * through {@code execute}, {@code submit} or {@code invokeAll}. The tasks of {@code invokeAny} wait inside wrappers,
 * and so at rank 0. The queue has no bound.
 */
public class RankedPool extends ThreadPool {

    /** A pool with a fixed number of threads. */
    public RankedPool(int threads, ThreadFactory factory) {
        super(
                threads,
                threads,
                0,
                TimeUnit.SECONDS,
                new RankedQueue<>(16, Comparator.comparingInt(Ranked::of)),
                factory);
    }

    /** Makes a future that waits in the queue where the task itself would. */
    @Override
    protected <T extends @Nullable Object> RunnableFuture<T> newTaskFor(Callable<T> task) {
        throw new UnsupportedOperationException("TODO: write RankedPool.newTaskFor");
    }

    /** The same, for a task that has no value of its own. */
    @Override
    protected <T extends @Nullable Object> RunnableFuture<T> newTaskFor(Runnable task, @Nullable T result) {
        throw new UnsupportedOperationException("TODO: write RankedPool.newTaskFor");
    }
}
