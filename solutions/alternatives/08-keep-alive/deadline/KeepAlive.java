package poolkatas.pool;

import java.util.concurrent.TimeUnit;

/** Measures how long the worker has been idle, and makes the decision to retire under a lock. */
final class KeepAlive {

    private final KeepAliveSeam pool;

    KeepAlive(KeepAliveSeam pool) {
        this.pool = pool;
    }

    Runnable nextTask() {
        long idleSince = System.nanoTime();
        boolean hasLooked = false;
        while (true) {
            long left = pool.limits().keepAliveNanos() - (System.nanoTime() - idleSince);
            if (retire(hasLooked && left <= 0 && pool.queue().isEmpty())) {
                return null;
            }
            try {
                Runnable task = isSpare()
                        ? pool.queue().poll(left, TimeUnit.NANOSECONDS)
                        : pool.queue().take();
                if (task != null) {
                    return task;
                }
            } catch (InterruptedException woken) {
                continue;
            }
            hasLooked = true;
        }
    }

    void workerExited(boolean abruptly) {
        if (abruptly) {
            pool.status().updateAndGet(Status::minusWorker);
            pool.addWorker(pool.limits().max());
        } else if (!pool.queue().isEmpty()) {
            pool.addWorker(1);
        }
        pool.tryTerminate();
    }

    void limitsChanged(Limits before, Limits after) {
        pool.wakeIdleWorkers();
        for (int waiting = pool.queue().size(); waiting > 0; waiting--) {
            if (!pool.addWorker(after.core())) {
                break;
            }
        }
    }

    private synchronized boolean retire(boolean expired) {
        Status status = pool.status().get();
        boolean leave = !pool.needsWorkers(status.state())
                || status.workers() > pool.limits().max()
                || (expired && isSpare());
        if (leave) {
            pool.status().updateAndGet(Status::minusWorker);
        }
        return leave;
    }

    private boolean isSpare() {
        return pool.limits().coreTimesOut()
                || pool.status().get().workers() > pool.limits().core();
    }
}
