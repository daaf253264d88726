package poolkatas.pool;

import java.util.concurrent.atomic.AtomicBoolean;

/** Claims a slot with one atomic update, and like the JDK gives it back if the pool has been shut down meanwhile. */
final class Admission {

    private final AdmissionSeam pool;

    Admission(AdmissionSeam pool) {
        this.pool = pool;
    }

    void execute(Runnable task) {
        if (task == null) {
            throw new NullPointerException();
        }
        Limits limits = pool.limits();
        if (pool.status().get().workers() < limits.core() && addWorker(task, limits.core())) {
            return;
        }
        if (pool.status().get().isRunning() && pool.queue().offer(task)) {
            if (!confirmQueued(task)) {
                pool.reject(task);
            }
        } else if (!addWorker(task, limits.max())) {
            pool.reject(task);
        }
    }

    boolean addWorker(Runnable firstTask, int limit) {
        AtomicBoolean claimed = new AtomicBoolean();
        pool.status().updateAndGet(status -> {
            claimed.set(status.workers() < limit && isWelcome(firstTask, status));
            return claimed.get() ? status.plusWorker() : status;
        });
        if (!claimed.get()) {
            return false;
        }
        try {
            if (isWelcome(firstTask, pool.status().get()) && pool.startWorker(firstTask)) {
                return true;
            }
        } catch (RuntimeException | Error failure) {
            giveBackSlot();
            throw failure;
        }
        giveBackSlot();
        return false;
    }

    boolean confirmQueued(Runnable task) {
        if (!pool.status().get().isRunning() && pool.queue().remove(task)) {
            pool.tryTerminate();
            return false;
        }
        addWorker(null, 1);
        return true;
    }

    private boolean isWelcome(Runnable firstTask, Status status) {
        return status.isRunning() || (firstTask == null && pool.needsWorkers(status.state()));
    }

    private void giveBackSlot() {
        pool.status().getAndUpdate(Status::minusWorker);
        pool.tryTerminate();
    }
}
