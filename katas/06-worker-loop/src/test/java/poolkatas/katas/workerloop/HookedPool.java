package poolkatas.katas.workerloop;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import poolkatas.pool.ThreadPool;

/** A pool of one worker, whose hooks keep a log and can be made to do more. */
final class HookedPool extends ThreadPool {

    final List<String> log = new CopyOnWriteArrayList<>();
    final List<Throwable> failures = new CopyOnWriteArrayList<>();
    volatile Runnable before = () -> {};
    volatile Runnable after = () -> {};

    HookedPool(ThreadFactory factory) {
        super(1, 1, 0, MILLISECONDS, new LinkedBlockingQueue<>(), factory);
    }

    @Override
    protected void beforeExecute(Thread thread, Runnable task) {
        log.add("before " + task + " on " + thread.getName());
        before.run();
    }

    @Override
    protected void afterExecute(Runnable task, Throwable failure) {
        if (failure != null) {
            failures.add(failure);
        }
        log.add("after " + task);
        after.run();
    }
}
