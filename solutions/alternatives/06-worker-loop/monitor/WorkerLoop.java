package poolkatas.pool;

import java.util.concurrent.atomic.AtomicReference;

/** Guards a busy flag with a monitor, where the reference holds a permit for the length of the task. */
final class WorkerLoop implements Runnable {

    private final WorkerSeam pool;
    private final AtomicReference<Runnable> firstTask;
    private boolean busy;

    WorkerLoop(WorkerSeam pool, Runnable firstTask) {
        this.pool = pool;
        this.firstTask = new AtomicReference<>(firstTask);
    }

    @Override
    public void run() {
        try {
            Runnable task = firstTask.getAndSet(null);
            while (task != null || (task = pool.nextTask()) != null) {
                runOne(task);
                task = null;
            }
        } catch (Throwable failure) {
            pool.workerExited(true);
            throw failure;
        }
        pool.workerExited(false);
    }

    synchronized boolean isBusy() {
        return busy;
    }

    synchronized boolean interruptIfIdle(Thread thread) {
        if (!busy) {
            thread.interrupt();
        }
        return !busy;
    }

    private synchronized void setBusy(boolean value) {
        busy = value;
    }

    private void runOne(Runnable task) {
        setBusy(true);
        try {
            Thread.interrupted();
            if (pool.isStopping()) {
                Thread.currentThread().interrupt();
            }
            pool.beforeExecute(Thread.currentThread(), task);
            Throwable thrown = null;
            try {
                task.run();
            } catch (Throwable failure) {
                thrown = failure;
                throw failure;
            } finally {
                pool.afterExecute(task, thrown);
            }
        } finally {
            setBusy(false);
            pool.countCompleted();
        }
    }
}
