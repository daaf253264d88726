package poolkatas.ops;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** Runs a task that has subtasks, all in one pool, however small or busy that is. */
public final class FanOut {

    private FanOut() {}

    /**
     * Runs the plan in the pool, and then the parts that it returns, side by side in the same pool. No thread, in the
     * pool or out of it, waits for them.
     *
     * @return the parts' results, in the plan's order. It fails if the plan or a part throws, or is refused by the pool
     *     with an exception.
     */
    public static <T> CompletableFuture<List<T>> gather(Executor pool, Supplier<List<Supplier<T>>> plan) {
        throw new UnsupportedOperationException("TODO: write FanOut.gather");
    }
}
