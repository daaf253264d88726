package poolkatas.schedule;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.Collection;
import java.util.Objects;
import java.util.concurrent.RunnableScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import poolkatas.queue.SnapshotQueue;

/** The half of {@link TimerQueue} that neither waits nor wakes anybody. */
abstract class TimerStore extends SnapshotQueue<Runnable> {

    /** Guards the heap. */
    final ReentrantLock lock = new ReentrantLock();

    final TimerHeap heap = new TimerHeap();

    /** The first timer's delay, or {@link Long#MAX_VALUE} if there is no timer. The caller holds the lock. */
    final long nanosUntilDue() {
        RunnableScheduledFuture<?> first = heap.first();
        return first == null ? Long.MAX_VALUE : first.getDelay(NANOSECONDS);
    }

    @Override
    public void put(Runnable timer) {
        offer(timer);
    }

    @Override
    public boolean offer(Runnable timer, long timeout, TimeUnit unit) {
        return offer(timer);
    }

    /** Takes the first timer if it is due, and otherwise returns null. */
    @Override
    public @Nullable Runnable poll() {
        return locked(() -> nanosUntilDue() <= 0 ? heap.removeFirst() : null);
    }

    @Override
    public @Nullable Runnable peek() {
        return locked(heap::first);
    }

    @Override
    public int size() {
        return locked(heap::size);
    }

    @Override
    public int remainingCapacity() {
        return Integer.MAX_VALUE;
    }

    @Override
    public Object[] toArray() {
        return locked(() -> heap.toList().toArray());
    }

    /** Moves only the timers that are due. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The future is the timer that was removed, not a result.
    public int drainTo(Collection<? super Runnable> sink, int limit) {
        checkSink(sink);
        return locked(() -> {
            int moved = 0;
            for (; moved < limit && nanosUntilDue() <= 0; moved++) {
                // The sink comes first: if it throws, the timer is still here.
                sink.add(heap.first());
                heap.removeFirst();
            }
            return moved;
        });
    }

    @Override
    public boolean remove(@Nullable Object timer) {
        return locked(() -> heap.remove(timer));
    }

    // The inherited method searches for each match, which would make purging a million timers quadratic.
    @Override
    public boolean removeIf(Predicate<? super Runnable> test) {
        Objects.requireNonNull(test, "test");
        boolean removed = false;
        for (Runnable timer : locked(heap::toList)) {
            removed |= test.test(timer) && remove(timer);
        }
        return removed;
    }

    @Override
    public void clear() {
        removeIf(timer -> true);
    }

    @Override
    protected boolean removeFirstMatch(Predicate<? super Runnable> test) {
        return locked(() -> heap.toList().stream()
                .filter(test)
                .findFirst()
                .map(heap::remove)
                .orElse(false));
    }

    private <T extends @Nullable Object> T locked(Supplier<T> action) {
        lock.lock();
        try {
            return action.get();
        } finally {
            lock.unlock();
        }
    }
}
