package poolkatas.queue;

import java.util.Collection;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** No lock at all: a lock-free list, one semaphore that counts the items and one that counts the free places. */
public class LinkedQueue<E> extends SnapshotQueue<E> {

    // Its identity lets a removal name one particular entry, whatever the items' equals() says.
    private static final class Entry<E> {
        final E item;

        Entry(E item) {
            this.item = item;
        }
    }

    private final Queue<Entry<E>> entries = new ConcurrentLinkedQueue<>();
    private final Semaphore items = new Semaphore(0);
    private final Semaphore room;

    public LinkedQueue() {
        this(Integer.MAX_VALUE);
    }

    public LinkedQueue(int capacity) {
        if (capacity < 1) {
            throw new IllegalArgumentException("The capacity must be at least 1, not " + capacity);
        }
        room = new Semaphore(capacity);
    }

    @Override
    public boolean offer(E item) {
        Objects.requireNonNull(item);
        return room.tryAcquire() && enqueue(item);
    }

    @Override
    public boolean offer(E item, long timeout, TimeUnit unit) throws InterruptedException {
        Objects.requireNonNull(item);
        return room.tryAcquire(timeout, unit) && enqueue(item);
    }

    @Override
    public void put(E item) throws InterruptedException {
        Objects.requireNonNull(item);
        room.acquire();
        enqueue(item);
    }

    @Override
    public E poll() {
        return items.tryAcquire() ? dequeue() : null;
    }

    @Override
    public E poll(long timeout, TimeUnit unit) throws InterruptedException {
        return items.tryAcquire(timeout, unit) ? dequeue() : null;
    }

    @Override
    public E take() throws InterruptedException {
        items.acquire();
        return dequeue();
    }

    @Override
    public E peek() {
        Entry<E> oldest = entries.peek();
        return oldest == null ? null : oldest.item;
    }

    @Override
    public int size() {
        return items.availablePermits();
    }

    @Override
    public int remainingCapacity() {
        return room.availablePermits();
    }

    @Override
    public Object[] toArray() {
        return entries.stream().map(entry -> entry.item).toArray();
    }

    @Override
    public int drainTo(Collection<? super E> sink, int limit) {
        checkSink(sink);
        int available = Math.min(limit, size());
        int moved = 0;
        for (; moved < available && items.tryAcquire(); moved++) {
            sink.add(dequeue());
        }
        return moved;
    }

    // Whoever takes out an entry needs a permit first, or a consumer that holds one could find the list empty.
    @Override
    protected boolean removeFirstMatch(Predicate<? super E> test) {
        for (Entry<E> entry : entries) {
            if (test.test(entry.item) && items.tryAcquire()) {
                boolean removed = entries.remove(entry);
                (removed ? room : items).release();
                if (removed) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean enqueue(E item) {
        entries.add(new Entry<>(item));
        items.release();
        return true;
    }

    private E dequeue() {
        E item = entries.remove().item;
        room.release();
        return item;
    }
}
