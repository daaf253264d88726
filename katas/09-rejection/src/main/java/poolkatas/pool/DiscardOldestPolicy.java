package poolkatas.pool;

/** Prefers fresh work: drops the task at the head of the queue to make room for the new one. */
public class DiscardOldestPolicy implements RejectionPolicy {

    /** Drops the head of the queue and submits the task again. If the pool is shut down, drops the new task instead. */
    @Override
    public void rejectedExecution(Runnable task, ThreadPool pool) {
        throw new UnsupportedOperationException("TODO: write DiscardOldestPolicy.rejectedExecution");
    }
}
