package poolkatas.pool;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Makes every change of state under one monitor, and wakes all idle workers where the reference wakes one. */
final class Lifecycle {

    private final LifecycleSeam pool;

    Lifecycle(LifecycleSeam pool) {
        this.pool = pool;
    }

    boolean needsWorkers(RunState state) {
        return switch (state) {
            case RUNNING -> true;
            case SHUTDOWN -> !pool.queue().isEmpty();
            default -> false;
        };
    }

    synchronized void shutdown() {
        if (state() == RunState.RUNNING) {
            enter(RunState.SHUTDOWN);
        }
        tryTerminate();
    }

    synchronized List<Runnable> shutdownNow() {
        if (!state().isAtLeast(RunState.STOP)) {
            enter(RunState.STOP);
        }
        List<Runnable> neverRun = new ArrayList<>();
        for (Runnable head = pool.queue().peek();
                head != null;
                head = pool.queue().peek()) {
            if (pool.queue().remove(head)) {
                neverRun.add(head);
            }
        }
        pool.interruptAllWorkers();
        tryTerminate();
        return neverRun;
    }

    synchronized void tryTerminate() {
        Status status = pool.status().get();
        if (status.state().isAtLeast(RunState.TIDYING) || needsWorkers(status.state())) {
            return;
        }
        if (status.workers() > 0) {
            pool.wakeIdleWorkers();
        } else if (pool.status().compareAndSet(status, status.withState(RunState.TIDYING))) {
            try {
                pool.terminated();
            } finally {
                enter(RunState.TERMINATED);
                notifyAll();
            }
        }
    }

    synchronized boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        long start = System.nanoTime();
        while (state() != RunState.TERMINATED) {
            long elapsed = System.nanoTime() - start;
            if (elapsed >= unit.toNanos(timeout)) {
                return false;
            }
            TimeUnit.NANOSECONDS.timedWait(this, unit.toNanos(timeout) - elapsed);
        }
        return true;
    }

    private RunState state() {
        return pool.status().get().state();
    }

    private void enter(RunState next) {
        pool.status().updateAndGet(status -> status.withState(next));
    }
}
