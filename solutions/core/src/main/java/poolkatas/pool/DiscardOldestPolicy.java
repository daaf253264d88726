package poolkatas.pool;

/** Prefers fresh work: drops the task at the head of the queue to make room for the new one. */
public class DiscardOldestPolicy implements RejectionPolicy {

    /** Drops the head of the queue and submits the task again. If the pool is shut down, drops the new task instead. */
    @Override
    public void rejectedExecution(Runnable task, ThreadPool pool) {
        if (pool.isShutdown()) {
            return;
        }
        // A handoff queue has nothing to drop and never has room, so trying again would recurse until the stack ends.
        if (pool.getQueue().poll() != null || pool.getQueue().remainingCapacity() > 0) {
            pool.execute(task);
        }
    }
}
