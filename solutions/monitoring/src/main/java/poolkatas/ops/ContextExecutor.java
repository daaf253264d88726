package poolkatas.ops;

import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Carries the value of a thread-local, such as a request's id or its user, from a submitter to its task. */
public final class ContextExecutor<T> implements Executor {

    private final Executor pool;
    private final ThreadLocal<T> context;

    /** An executor that passes each task on to the pool. In the thread-local, null means no value. */
    public ContextExecutor(Executor pool, ThreadLocal<T> context) {
        this.pool = pool;
        this.context = context;
    }

    /**
     * Has the task run with the value, or the lack of one, that the calling thread has now. The thread that runs it,
     * whichever that is, afterwards has the value that it had before.
     */
    @Override
    public void execute(Runnable task) {
        Objects.requireNonNull(task, "task");
        T submitted = context.get();
        pool.execute(() -> runWith(submitted, task));
    }

    private void runWith(@Nullable T submitted, Runnable task) {
        // Put back, not cleared: under caller-runs this thread is the submitter, in the middle of its request.
        T before = context.get();
        install(submitted);
        try {
            task.run();
        } finally {
            install(before);
        }
    }

    private void install(@Nullable T value) {
        if (value == null) {
            context.remove();
        } else {
            context.set(value);
        }
    }
}
