package poolkatas.schedule;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.Collection;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.concurrent.RunnableScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import poolkatas.queue.SnapshotQueue;

/** A monitor and a sorted set, with no leader: every waiter sets its own alarm, and every offer wakes them all. */
public final class TimerQueue extends SnapshotQueue<Runnable> {

    private final NavigableSet<RunnableScheduledFuture<?>> timers = new TreeSet<>();

    @Override
    public synchronized boolean offer(Runnable timer) {
        timers.add((RunnableScheduledFuture<?>) timer);
        notifyAll();
        return true;
    }

    @Override
    public synchronized Runnable take() throws InterruptedException {
        for (long delay = nanosUntilDue(); delay > 0; delay = nanosUntilDue()) {
            NANOSECONDS.timedWait(this, delay);
        }
        return timers.pollFirst();
    }

    @Override
    public synchronized Runnable poll(long timeout, TimeUnit unit) throws InterruptedException {
        long deadline = System.nanoTime() + Math.max(0, unit.toNanos(timeout));
        for (long delay = nanosUntilDue(); delay > 0; delay = nanosUntilDue()) {
            long patience = deadline - System.nanoTime();
            if (patience <= 0) {
                return null;
            }
            NANOSECONDS.timedWait(this, Math.min(delay, patience));
        }
        return timers.pollFirst();
    }

    @Override
    public synchronized Runnable poll() {
        return nanosUntilDue() <= 0 ? timers.pollFirst() : null;
    }

    @Override
    public void put(Runnable timer) {
        offer(timer);
    }

    @Override
    public boolean offer(Runnable timer, long timeout, TimeUnit unit) {
        return offer(timer);
    }

    @Override
    public synchronized Runnable peek() {
        return timers.isEmpty() ? null : timers.first();
    }

    @Override
    public synchronized int size() {
        return timers.size();
    }

    @Override
    public int remainingCapacity() {
        return Integer.MAX_VALUE;
    }

    @Override
    public synchronized Object[] toArray() {
        return timers.toArray();
    }

    @Override
    public synchronized int drainTo(Collection<? super Runnable> sink, int limit) {
        checkSink(sink);
        int moved = 0;
        for (; moved < limit && nanosUntilDue() <= 0; moved++) {
            sink.add(timers.pollFirst());
        }
        return moved;
    }

    @Override
    protected synchronized boolean removeFirstMatch(Predicate<? super Runnable> test) {
        return timers.stream().filter(test).findFirst().map(timers::remove).orElse(false);
    }

    private long nanosUntilDue() {
        return timers.isEmpty() ? Long.MAX_VALUE : timers.first().getDelay(NANOSECONDS);
    }
}
