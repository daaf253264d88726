package poolkatas.schedule;

import java.util.Objects;
import java.util.concurrent.RunnableScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import org.jspecify.annotations.Nullable;

/**
 * An unbounded queue of {@link RunnableScheduledFuture}s that gives each one out only when it is due, which is when its
 * {@code getDelay} is zero or less. The order is that of their {@code compareTo}. Only taking, polling and draining
 * mind the time: {@code size}, {@code peek}, {@code remove(Object)} and the iterator see every timer.
 */
public final class TimerQueue extends TimerStore {

    private final Condition firstNeedsWatching = lock.newCondition();

    // The one waiter whose alarm is set for the first timer. If all set theirs, all would wake for a task that only one
    // can have. Whenever there are timers and waiters but no leader, a waiter has been signalled.
    private @Nullable Thread leader;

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
        RunnableScheduledFuture<?> added = (RunnableScheduledFuture<?>) Objects.requireNonNull(timer, "timer");
        lock.lock();
        try {
            heap.add(added);
            if (added.equals(heap.first())) {
                // The leader's alarm is now set too late.
                leader = null;
                firstNeedsWatching.signal();
            }
            return true;
        } finally {
            lock.unlock();
        }
    }

    /**
     * Sleeps until the first timer is due, and takes it. No timer stays in the queue, due, while a thread waits here.
     */
    @Override
    public Runnable take() throws InterruptedException {
        return Objects.requireNonNull(awaitDue(false, Long.MAX_VALUE));
    }

    /** As {@link #take}, but returns null once the time-out has passed. */
    @Override
    public @Nullable Runnable poll(long timeout, TimeUnit unit) throws InterruptedException {
        return awaitDue(true, unit.toNanos(timeout));
    }

    private @Nullable Runnable awaitDue(boolean timed, long timeoutNanos) throws InterruptedException {
        long patience = timeoutNanos;
        lock.lockInterruptibly();
        try {
            for (long delay = nanosUntilDue(); delay > 0; delay = nanosUntilDue()) {
                if (timed && patience <= 0) {
                    return null;
                }
                if (leader == null && heap.size() > 0) {
                    long slept = lead(Math.min(delay, patience));
                    patience -= timed ? slept : 0;
                } else if (timed) {
                    patience = firstNeedsWatching.awaitNanos(patience);
                } else {
                    firstNeedsWatching.await();
                }
            }
            return heap.removeFirst();
        } finally {
            // However we leave, with a task, a time-out or an interrupt, somebody must watch the timers that remain.
            if (leader == null && heap.size() > 0) {
                firstNeedsWatching.signal();
            }
            lock.unlock();
        }
    }

    @SuppressWarnings("WaitNotInLoop") // The loop is the caller's.
    private long lead(long nanos) throws InterruptedException {
        leader = Thread.currentThread();
        try {
            return nanos - firstNeedsWatching.awaitNanos(nanos);
        } finally {
            // An earlier timer may have come meanwhile, and another thread be leading for that.
            if (Thread.currentThread().equals(leader)) {
                leader = null;
            }
        }
    }
}
