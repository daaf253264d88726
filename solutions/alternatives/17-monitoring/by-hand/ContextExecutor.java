package poolkatas.ops;

import java.util.concurrent.Executor;

/** Swaps the value in and out, and stores null where the reference removes the entry. */
public final class ContextExecutor<T> implements Executor {

    private final Executor pool;
    private final ThreadLocal<T> context;

    public ContextExecutor(Executor pool, ThreadLocal<T> context) {
        this.pool = pool;
        this.context = context;
    }

    @Override
    public void execute(Runnable task) {
        T carried = context.get();
        pool.execute(() -> {
            T own = swap(carried);
            try {
                task.run();
            } finally {
                swap(own);
            }
        });
    }

    private T swap(T value) {
        T old = context.get();
        context.set(value);
        return old;
    }
}
