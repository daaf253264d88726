package poolkatas.ops;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** Counts the parts down, and the last one to end completes the whole. The first failure ends it at once. */
public final class FanOut {

    private FanOut() {}

    public static <T> CompletableFuture<List<T>> gather(Executor pool, Supplier<List<Supplier<T>>> plan) {
        CompletableFuture<List<T>> whole = new CompletableFuture<>();
        run(pool, whole, () -> {
            List<Supplier<T>> parts = plan.get();
            List<T> results = new ArrayList<>(Collections.nCopies(parts.size(), null));
            AtomicInteger left = new AtomicInteger(parts.size() + 1);
            Runnable countDown = () -> {
                if (left.decrementAndGet() == 0) {
                    whole.complete(results);
                }
            };
            for (int i = 0; i < parts.size(); i++) {
                int place = i;
                Supplier<T> part = parts.get(place);
                run(pool, whole, () -> {
                    T result = part.get();
                    synchronized (results) {
                        results.set(place, result);
                    }
                    countDown.run();
                });
            }
            countDown.run();
        });
        return whole;
    }

    private static void run(Executor pool, CompletableFuture<?> whole, Runnable step) {
        failingWith(whole, () -> pool.execute(() -> failingWith(whole, step)));
    }

    private static void failingWith(CompletableFuture<?> whole, Runnable step) {
        try {
            step.run();
        } catch (Throwable failure) {
            whole.completeExceptionally(failure);
        }
    }
}
