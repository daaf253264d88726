package poolkatas.stress.executor;

import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import poolkatas.basics.FixedPool;
import poolkatas.capstone.OwnPool;
import poolkatas.fast.FastPool;
import poolkatas.stress.kit.JitteryQueue;
import poolkatas.stress.kit.Watchdog;

/** The three methods that all the blank-page pools have, though they share no interface that says so. */
record Pool(Executor executor, Runnable closer, Waiter waiter) {

    /** Makes a pool of one thread. */
    @FunctionalInterface
    interface Maker {
        Pool make(ThreadFactory factory);
    }

    @FunctionalInterface
    interface Waiter {
        boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException;
    }

    static Pool fixed(ThreadFactory factory) {
        FixedPool pool = new FixedPool(1, factory);
        return new Pool(pool, pool::shutdown, pool::awaitTermination);
    }

    static Pool own(ThreadFactory factory) {
        return of(new OwnPool(1, 1, 0, SECONDS, new JitteryQueue(), factory));
    }

    static Pool fast(ThreadFactory factory) {
        return of(new FastPool(1, 4, factory));
    }

    private static Pool of(ExecutorService pool) {
        return new Pool(pool, pool::shutdown, pool::awaitTermination);
    }

    void execute(Runnable task) {
        executor.execute(task);
    }

    void shutdown() {
        closer.run();
    }

    /** Waits, and returns "terminated" or "stuck". */
    String awaitTermination() {
        return Watchdog.outcomeOf(() -> waiter.awaitTermination(1, DAYS) ? "terminated" : "gave up");
    }
}
