package poolkatas.queue;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A first-in, first-out blocking queue of linked nodes, in which a producer and a consumer can work at the same time.
 * It refuses null with a {@link NullPointerException}. The calls that can wait throw {@link InterruptedException} if
 * their thread is interrupted before or during the call, and then leave the queue as it was.
 */
public class LinkedQueue<E> extends SnapshotQueue<E> {

    private static final class Node<E> {
        @Nullable
        E item;

        @Nullable
        Node<E> next;

        Node(@Nullable E item) {
            this.item = item;
        }
    }

    private final int capacity;

    // All that the two ends share. A node is linked before it is counted, and a consumer follows a link only after
    // reading a count that includes it, so the count also carries the node safely from one lock to the other.
    private final AtomicInteger count = new AtomicInteger();

    // The head is a node without an item, just before the oldest one. So even when the queue is empty, consumers never
    // touch `tail` and producers never touch `head`.
    private final ReentrantLock takeLock = new ReentrantLock();
    private final Condition notEmpty = takeLock.newCondition();
    private Node<E> head = new Node<>(null);

    // Whoever needs both locks takes this one first.
    private final ReentrantLock putLock = new ReentrantLock();
    private final Condition notFull = putLock.newCondition();
    private Node<E> tail = head;

    /** Makes a queue with a capacity of {@link Integer#MAX_VALUE}, which memory will not reach. */
    public LinkedQueue() {
        this(Integer.MAX_VALUE);
    }

    /**
     * Makes an empty queue.
     *
     * @throws IllegalArgumentException if the capacity is less than 1
     */
    public LinkedQueue(int capacity) {
        if (capacity < 1) {
            throw new IllegalArgumentException("The capacity must be at least 1, not " + capacity);
        }
        this.capacity = capacity;
    }

    /** Adds the item if there is room right now, and says whether there was. */
    @Override
    public boolean offer(E item) {
        Objects.requireNonNull(item, "item");
        boolean wasEmpty;
        putLock.lock();
        try {
            if (count.get() == capacity) {
                return false;
            }
            wasEmpty = enqueue(item);
        } finally {
            putLock.unlock();
        }
        wakeConsumerIf(wasEmpty);
        return true;
    }

    /** Removes the oldest item, or returns null if there is none right now. */
    @Override
    public @Nullable E poll() {
        E item;
        boolean wasFull;
        takeLock.lock();
        try {
            if (count.get() == 0) {
                return null;
            }
            item = oldest();
            wasFull = dequeue();
        } finally {
            takeLock.unlock();
        }
        wakeProducerIf(wasFull);
        return item;
    }

    /** Returns the oldest item and leaves it in place, or returns null if there is none. */
    @Override
    public @Nullable E peek() {
        takeLock.lock();
        try {
            return count.get() == 0 ? null : oldest();
        } finally {
            takeLock.unlock();
        }
    }

    @Override
    public int size() {
        return count.get();
    }

    @Override
    public int remainingCapacity() {
        return capacity - size();
    }

    /** Removes the oldest item, waiting for one as long as it takes. */
    @Override
    public E take() throws InterruptedException {
        E item;
        boolean wasFull;
        takeLock.lockInterruptibly();
        try {
            while (count.get() == 0) {
                notEmpty.await();
            }
            item = oldest();
            wasFull = dequeue();
        } finally {
            takeLock.unlock();
        }
        wakeProducerIf(wasFull);
        return item;
    }

    /** Removes the oldest item, or returns null if none comes in time. A time of zero or less means no waiting. */
    @Override
    public @Nullable E poll(long timeout, TimeUnit unit) throws InterruptedException {
        long nanosLeft = unit.toNanos(timeout);
        E item;
        boolean wasFull;
        takeLock.lockInterruptibly();
        try {
            while (count.get() == 0) {
                if (nanosLeft <= 0) {
                    return null;
                }
                nanosLeft = notEmpty.awaitNanos(nanosLeft);
            }
            item = oldest();
            wasFull = dequeue();
        } finally {
            takeLock.unlock();
        }
        wakeProducerIf(wasFull);
        return item;
    }

    /** Adds the item, waiting for room as long as it takes. */
    @Override
    public void put(E item) throws InterruptedException {
        Objects.requireNonNull(item, "item");
        boolean wasEmpty;
        putLock.lockInterruptibly();
        try {
            while (count.get() == capacity) {
                notFull.await();
            }
            wasEmpty = enqueue(item);
        } finally {
            putLock.unlock();
        }
        wakeConsumerIf(wasEmpty);
    }

    /** Adds the item, or returns false if no room comes in time. A time of zero or less means no waiting. */
    @Override
    public boolean offer(E item, long timeout, TimeUnit unit) throws InterruptedException {
        Objects.requireNonNull(item, "item");
        long nanosLeft = unit.toNanos(timeout);
        boolean wasEmpty;
        putLock.lockInterruptibly();
        try {
            while (count.get() == capacity) {
                if (nanosLeft <= 0) {
                    return false;
                }
                nanosLeft = notFull.awaitNanos(nanosLeft);
            }
            wasEmpty = enqueue(item);
        } finally {
            putLock.unlock();
        }
        wakeConsumerIf(wasEmpty);
        return true;
    }

    /** Copies the items as they are at one instant, oldest first. */
    @Override
    public Object[] toArray() {
        lockBothEnds();
        try {
            List<@Nullable E> copy = new ArrayList<>(count.get());
            for (Node<E> node = head.next; node != null; node = node.next) {
                copy.add(node.item);
            }
            return copy.toArray();
        } finally {
            unlockBothEnds();
        }
    }

    /**
     * Moves up to {@code limit} items to the sink, oldest first, and says how many. If the sink throws, the item that
     * it refused stays in the queue. Producers can go on adding while the sink is at work. {@link #checkSink} knows
     * which sinks to refuse.
     */
    @Override
    public int drainTo(Collection<? super E> sink, int limit) {
        checkSink(sink);
        boolean wasFull = false;
        takeLock.lock();
        try {
            // Counted once, or busy producers could keep this loop going for ever.
            int available = Math.min(limit, count.get());
            int moved = 0;
            while (moved < available) {
                sink.add(oldest());
                wasFull |= dequeue();
                moved++;
            }
            return moved;
        } finally {
            takeLock.unlock();
            wakeProducerIf(wasFull);
        }
    }

    /** Removes the oldest item that passes the test, if there is one. The others keep their order. */
    @Override
    protected boolean removeFirstMatch(Predicate<? super E> test) {
        lockBothEnds();
        try {
            for (Node<E> before = head; before.next != null; before = before.next) {
                if (test.test(Objects.requireNonNull(before.next.item))) {
                    unlink(before, before.next);
                    return true;
                }
            }
            return false;
        } finally {
            unlockBothEnds();
        }
    }

    // Needs the put lock. Returns whether the queue was empty.
    private boolean enqueue(E item) {
        Node<E> node = new Node<>(item);
        tail.next = node;
        tail = node;
        int before = count.getAndIncrement();
        // Consumers signal only when the queue stops being full, so each producer passes the news on to the next.
        if (before + 1 < capacity) {
            notFull.signal();
        }
        return before == 0;
    }

    // Needs the take lock. Returns whether the queue was full.
    private boolean dequeue() {
        Node<E> first = Objects.requireNonNull(head.next);
        first.item = null;
        // A dead node that has reached the old generation would keep all its successors alive through young
        // collections.
        head.next = null;
        head = first;
        int before = count.getAndDecrement();
        // Producers signal only when the queue stops being empty, so each consumer passes the news on to the next.
        if (before > 1) {
            notEmpty.signal();
        }
        return before == capacity;
    }

    private E oldest() {
        return Objects.requireNonNull(Objects.requireNonNull(head.next).item);
    }

    // Needs both locks.
    private void unlink(Node<E> before, Node<E> node) {
        before.next = node.next;
        if (node.next == null) {
            tail = before;
        }
        count.decrementAndGet();
        notFull.signal();
    }

    // The two wake-ups are called with no lock held. Each end reaching for the other's lock while keeping its own would
    // be a deadlock.
    private void wakeConsumerIf(boolean wasEmpty) {
        if (wasEmpty) {
            signal(takeLock, notEmpty);
        }
    }

    private void wakeProducerIf(boolean wasFull) {
        if (wasFull) {
            signal(putLock, notFull);
        }
    }

    private static void signal(ReentrantLock lock, Condition condition) {
        lock.lock();
        try {
            condition.signal();
        } finally {
            lock.unlock();
        }
    }

    private void lockBothEnds() {
        putLock.lock();
        takeLock.lock();
    }

    private void unlockBothEnds() {
        takeLock.unlock();
        putLock.unlock();
    }
}
