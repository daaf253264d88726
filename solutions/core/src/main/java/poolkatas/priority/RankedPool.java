package poolkatas.priority;

import java.util.Comparator;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.RunnableFuture;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import poolkatas.future.TaskFuture;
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
        return new RankedFuture<>(task, Ranked.of(task));
    }

    /** The same, for a task that has no value of its own. */
    @Override
    protected <T extends @Nullable Object> RunnableFuture<T> newTaskFor(Runnable task, @Nullable T result) {
        // The adapter is a wrapper too, so the rank must come from the task inside it.
        return new RankedFuture<>(Executors.callable(task, result), Ranked.of(task));
    }

    // The queue holds the future and never sees the task, so the future has to carry the rank.
    private static final class RankedFuture<T extends @Nullable Object> extends TaskFuture<T> implements Ranked {
        private final int rank;

        RankedFuture(Callable<T> task, int rank) {
            super(task);
            this.rank = rank;
        }

        @Override
        public int rank() {
            return rank;
        }
    }
}
