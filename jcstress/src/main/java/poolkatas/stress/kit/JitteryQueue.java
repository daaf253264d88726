package poolkatas.stress.kit;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The JDK's linked queue, now and then a little slow. A pool must cope with any queue, and this one holds open the gap
 * between a pool's look at its own state and its call to the queue.
 */
@SuppressWarnings("serial")
public final class JitteryQueue extends LinkedBlockingQueue<Runnable> {

    public JitteryQueue() {}

    public JitteryQueue(int capacity) {
        super(capacity);
    }

    @Override
    public boolean offer(Runnable task) {
        Jitter.pause();
        boolean queued = super.offer(task);
        Jitter.pause();
        return queued;
    }

    @Override
    public boolean offer(Runnable task, long timeout, TimeUnit unit) throws InterruptedException {
        Jitter.pause();
        return super.offer(task, timeout, unit);
    }

    @Override
    public Runnable take() throws InterruptedException {
        Jitter.pause();
        return super.take();
    }

    @Override
    public @Nullable Runnable poll(long timeout, TimeUnit unit) throws InterruptedException {
        Runnable task = super.poll(timeout, unit);
        Jitter.pause();
        return task;
    }

    @Override
    public boolean isEmpty() {
        boolean empty = super.isEmpty();
        Jitter.pause();
        return empty;
    }
}
