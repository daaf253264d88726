package poolkatas.queue;

import java.util.Collection;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A first-in, first-out blocking queue in an array of fixed size. It refuses null with a {@link NullPointerException}.
 * The calls that can wait throw {@link InterruptedException} if their thread is interrupted before or during the call,
 * and then leave the queue as it was.
 */
public class ArrayQueue<E> extends SnapshotQueue<E> {

    // Producers and consumers wait apart, so that one signal is sure to wake a thread of the kind that can use it.
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition notEmpty = lock.newCondition();
    private final Condition notFull = lock.newCondition();

    // Guarded by the lock. The items fill `count` slots from `head` on, round the end; every other slot is null.
    private final @Nullable Object[] ring;
    private int head;
    private int count;

    /**
     * Makes an empty queue.
     *
     * @throws IllegalArgumentException if the capacity is less than 1
     */
    public ArrayQueue(int capacity) {
        if (capacity < 1) {
            throw new IllegalArgumentException("The capacity must be at least 1, not " + capacity);
        }
        ring = new Object[capacity];
    }

    /** Adds the item if there is room right now, and says whether there was. */
    @Override
    public boolean offer(E item) {
        Objects.requireNonNull(item, "item");
        lock.lock();
        try {
            if (count == ring.length) {
                return false;
            }
            enqueue(item);
            return true;
        } finally {
            lock.unlock();
        }
    }

    /** Removes the oldest item, or returns null if there is none right now. */
    @Override
    public @Nullable E poll() {
        lock.lock();
        try {
            return count == 0 ? null : dequeue();
        } finally {
            lock.unlock();
        }
    }

    /** Returns the oldest item and leaves it in place, or returns null if there is none. */
    @Override
    public @Nullable E peek() {
        lock.lock();
        try {
            return count == 0 ? null : itemAt(0);
        } finally {
            lock.unlock();
        }
    }

    @Override
    public int size() {
        lock.lock();
        try {
            return count;
        } finally {
            lock.unlock();
        }
    }

    @Override
    public int remainingCapacity() {
        return ring.length - size();
    }

    /** Removes the oldest item, waiting for one as long as it takes. */
    @Override
    public E take() throws InterruptedException {
        lock.lockInterruptibly();
        try {
            // A loop, because another consumer may take the item between the signal and our turn at the lock.
            while (count == 0) {
                notEmpty.await();
            }
            return dequeue();
        } finally {
            lock.unlock();
        }
    }

    /** Removes the oldest item, or returns null if none comes in time. A time of zero or less means no waiting. */
    @Override
    public @Nullable E poll(long timeout, TimeUnit unit) throws InterruptedException {
        long nanosLeft = unit.toNanos(timeout);
        lock.lockInterruptibly();
        try {
            // The queue is looked at before the clock. A waiter that was signalled at the last moment must use the
            // signal, because nobody else got it.
            while (count == 0) {
                if (nanosLeft <= 0) {
                    return null;
                }
                nanosLeft = notEmpty.awaitNanos(nanosLeft);
            }
            return dequeue();
        } finally {
            lock.unlock();
        }
    }

    /** Adds the item, waiting for room as long as it takes. */
    @Override
    public void put(E item) throws InterruptedException {
        Objects.requireNonNull(item, "item");
        lock.lockInterruptibly();
        try {
            while (count == ring.length) {
                notFull.await();
            }
            enqueue(item);
        } finally {
            lock.unlock();
        }
    }

    /** Adds the item, or returns false if no room comes in time. A time of zero or less means no waiting. */
    @Override
    public boolean offer(E item, long timeout, TimeUnit unit) throws InterruptedException {
        Objects.requireNonNull(item, "item");
        long nanosLeft = unit.toNanos(timeout);
        lock.lockInterruptibly();
        try {
            while (count == ring.length) {
                if (nanosLeft <= 0) {
                    return false;
                }
                nanosLeft = notFull.awaitNanos(nanosLeft);
            }
            enqueue(item);
            return true;
        } finally {
            lock.unlock();
        }
    }

    /** Copies the items as they are at one instant, oldest first. */
    @Override
    public Object[] toArray() {
        lock.lock();
        try {
            Object[] copy = new Object[count];
            for (int position = 0; position < count; position++) {
                copy[position] = itemAt(position);
            }
            return copy;
        } finally {
            lock.unlock();
        }
    }

    /**
     * Moves up to {@code limit} items to the sink, oldest first, and says how many. If the sink throws, the item that
     * it refused stays in the queue. {@link #checkSink} knows which sinks to refuse.
     */
    @Override
    public int drainTo(Collection<? super E> sink, int limit) {
        checkSink(sink);
        lock.lock();
        try {
            int moved = 0;
            while (moved < limit && count > 0) {
                sink.add(itemAt(0));
                dequeue();
                moved++;
            }
            return moved;
        } finally {
            lock.unlock();
        }
    }

    /** Removes the oldest item that passes the test, if there is one. The others keep their order. */
    @Override
    protected boolean removeFirstMatch(Predicate<? super E> test) {
        lock.lock();
        try {
            for (int position = 0; position < count; position++) {
                if (test.test(itemAt(position))) {
                    removeAt(position);
                    return true;
                }
            }
            return false;
        } finally {
            lock.unlock();
        }
    }

    // Every way in ends here and every way out in dequeue(), so no path can forget its signal.
    private void enqueue(E item) {
        ring[slot(count)] = item;
        count++;
        notEmpty.signal();
    }

    private E dequeue() {
        E item = itemAt(0);
        ring[head] = null;
        head = slot(1);
        count--;
        notFull.signal();
        return item;
    }

    // The older items each move back one slot, over the gap. That leaves a spare copy at the head to drop.
    private void removeAt(int position) {
        for (int gap = position; gap > 0; gap--) {
            ring[slot(gap)] = ring[slot(gap - 1)];
        }
        dequeue();
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // The first `count` positions hold only what enqueue() was given.
    private E itemAt(int position) {
        return (E) ring[slot(position)];
    }

    // This is (head + position) % length, without the division and without a sum that could overflow.
    private int slot(int position) {
        int untilTheEnd = ring.length - head;
        return position < untilTheEnd ? head + position : position - untilTheEnd;
    }
}
