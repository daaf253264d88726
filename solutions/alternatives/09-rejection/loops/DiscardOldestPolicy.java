package poolkatas.pool;

import java.util.concurrent.BlockingQueue;

/** Evicts in a loop and goes to the queue directly, where the reference calls execute again. */
public class DiscardOldestPolicy implements RejectionPolicy {

    @Override
    public void rejectedExecution(Runnable task, ThreadPool pool) {
        BlockingQueue<Runnable> queue = pool.getQueue();
        while (!pool.isShutdown()) {
            if (queue.offer(task)) {
                pool.confirmQueued(task);
                return;
            }
            if (queue.poll() == null && queue.remainingCapacity() == 0) {
                return;
            }
        }
    }
}
