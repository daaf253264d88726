package poolkatas.pool;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import poolkatas.stress.kit.Jitter;

/**
 * One {@link WorkerLoop} with one task and no pool around it, so that a stress test can aim at the loop alone. It is in
 * this package because the loop and its seam are not public.
 */
public final class LoneWorker {

    private final AtomicReference<@Nullable Runnable> nextTask;
    private final WorkerLoop loop = new WorkerLoop(new Seam(), null);
    private final Runnable idling;
    private volatile boolean stopping;

    public LoneWorker(Runnable task) {
        this(task, () -> {});
    }

    /** A worker that spends the time between its task and leaving in {@code idling}. */
    public LoneWorker(Runnable task, Runnable idling) {
        nextTask = new AtomicReference<>(task);
        this.idling = idling;
    }

    /** Runs the loop on the calling thread. */
    public void run() {
        loop.run();
    }

    public boolean isBusy() {
        return loop.isBusy();
    }

    /** Does to this worker what {@code shutdown} does. */
    public void interruptIfIdle(Thread thread) {
        loop.interruptIfIdle(thread);
    }

    /** Does to this worker what {@code shutdownNow} does. */
    public void stop(Thread thread) {
        stopping = true;
        thread.interrupt();
    }

    private final class Seam implements WorkerSeam {

        @Override
        public @Nullable Runnable nextTask() {
            Jitter.pause();
            Runnable task = nextTask.getAndSet(null);
            if (task == null) {
                idling.run();
            }
            return task;
        }

        @Override
        public boolean isStopping() {
            boolean seen = stopping;
            // Gives the answer time to go out of date.
            Jitter.pause();
            return seen;
        }

        @Override
        public void beforeExecute(Thread thread, Runnable task) {}

        @Override
        public void afterExecute(Runnable task, @Nullable Throwable failure) {}

        @Override
        public void countCompleted() {}

        @Override
        public void workerExited(boolean abruptly) {}
    }
}
