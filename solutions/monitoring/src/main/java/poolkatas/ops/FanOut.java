package poolkatas.ops;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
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
        // What the parent would do after waiting becomes a callback, so it gives its worker back to its children.
        return start(pool, plan)
                .thenCompose(parts ->
                        all(parts.stream().map(part -> start(pool, part)).toList()));
    }

    private static <T> CompletableFuture<T> start(Executor pool, Supplier<T> task) {
        try {
            return CompletableFuture.supplyAsync(task, pool);
        } catch (RejectedExecutionException refused) {
            return CompletableFuture.failedFuture(refused);
        }
    }

    private static <T> CompletableFuture<List<T>> all(List<CompletableFuture<T>> parts) {
        // These joins cannot block: allOf completes after every part has.
        return CompletableFuture.allOf(parts.toArray(CompletableFuture<?>[]::new))
                .thenApply(done -> parts.stream().map(CompletableFuture::join).toList());
    }
}
