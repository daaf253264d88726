package poolkatas.pool;

import java.util.HashSet;
import java.util.Set;

/**
 * The workers that have a thread, for interrupting and counting them. Only starting, leaving, stopping and the
 * statistics take its lock; submitting and running a task do not.
 */
final class Roster {

    private final Set<Worker> workers = new HashSet<>();
    private int largestSize;
    private long completedByFormerWorkers;

    /** Starts the worker's thread. Under the lock, so that nobody interrupts it too early or sees it leave unlisted. */
    synchronized void start(Worker worker) {
        worker.thread().start();
        workers.add(worker);
        largestSize = Math.max(largestSize, workers.size());
    }

    synchronized void remove(Worker worker) {
        workers.remove(worker);
        completedByFormerWorkers += worker.completed();
    }

    // One waker at a time. A second would take a worker that the first is interrupting for a busy one and skip it,
    // although that worker may already have looked at the pool and gone back to sleep.
    synchronized void wakeIdle() {
        workers.forEach(Worker::interruptIfIdle);
    }

    synchronized void wakeOneIdle() {
        for (Worker worker : workers) {
            if (worker.interruptIfIdle()) {
                return;
            }
        }
    }

    synchronized void interruptAll() {
        workers.forEach(worker -> worker.thread().interrupt());
    }

    synchronized int size() {
        return workers.size();
    }

    synchronized int largestSize() {
        return largestSize;
    }

    synchronized int busy() {
        return (int) workers.stream().filter(Worker::isBusy).count();
    }

    synchronized long completed() {
        return completedByFormerWorkers
                + workers.stream().mapToLong(Worker::completed).sum();
    }
}
