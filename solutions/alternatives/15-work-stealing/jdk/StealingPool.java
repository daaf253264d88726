package poolkatas.stealing;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/** The JDK's ForkJoinPool under our name. It makes its own kind of thread, and so ignores the factory. */
public final class StealingPool {

    private final ForkJoinPool pool;

    public StealingPool(int threads, ThreadFactory factory) {
        pool = new ForkJoinPool(threads);
    }

    public <V> ForkTask<V> submit(ForkTask<V> task) {
        pool.execute(adapt(Objects.requireNonNull(task)));
        return task;
    }

    public void shutdown() {
        pool.shutdown();
    }

    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return pool.awaitTermination(timeout, unit);
    }

    private static ForkJoinTask<?> adapt(ForkTask<?> task) {
        return ForkJoinTask.adapt(() -> task.runOn(new Forks()));
    }

    private static final class Forks implements ForkSeam {

        private final Map<ForkTask<?>, ForkJoinTask<?>> forked = new HashMap<>();

        @Override
        public void push(ForkTask<?> task) {
            forked.put(task, adapt(task).fork());
        }

        @Override
        public void helpUntilDone(ForkTask<?> task) {
            forked.get(task).join();
        }
    }
}
