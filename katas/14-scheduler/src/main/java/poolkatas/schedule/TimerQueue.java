package poolkatas.schedule;

import java.util.concurrent.RunnableScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * An unbounded queue of {@link RunnableScheduledFuture}s that gives each one out only when it is due, which is when its
 * {@code getDelay} is zero or less. The order is that of their {@code compareTo}. Only taking, polling and draining
 * mind the time: {@code size}, {@code peek}, {@code remove(Object)} and the iterator see every timer.
 */
public final class TimerQueue extends TimerStore {

    /** An empty queue. */
    public TimerQueue() {}

    /**
     * Adds the timer. A thread that is already waiting gets it on time, even if it is due before all the others.
     *
     * @return true
     * @throws NullPointerException if the timer is null
     * @throws ClassCastException if it is not a {@link RunnableScheduledFuture}
     */
    @Override
    public boolean offer(Runnable timer) {
        throw new UnsupportedOperationException("TODO: write TimerQueue.offer");
    }

    /**
     * Sleeps until the first timer is due, and takes it. No timer stays in the queue, due, while a thread waits here.
     */
    @Override
    public Runnable take() throws InterruptedException {
        throw new UnsupportedOperationException("TODO: write TimerQueue.take");
    }

    /** As {@link #take}, but returns null once the time-out has passed. */
    @Override
    public @Nullable Runnable poll(long timeout, TimeUnit unit) throws InterruptedException {
        throw new UnsupportedOperationException("TODO: write TimerQueue.poll");
    }
}
