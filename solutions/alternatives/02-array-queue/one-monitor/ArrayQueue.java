package poolkatas.queue;

import java.util.AbstractQueue;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** One file that needs nothing else: one monitor, and every change wakes every waiter. Its iterator cannot remove. */
public class ArrayQueue<E> extends AbstractQueue<E> implements BlockingQueue<E> {

    private final Queue<E> items = new ArrayDeque<>();
    private final int capacity;

    public ArrayQueue(int capacity) {
        if (capacity < 1) {
            throw new IllegalArgumentException("The capacity must be at least 1, not " + capacity);
        }
        this.capacity = capacity;
    }

    @Override
    public synchronized boolean offer(E item) {
        Objects.requireNonNull(item);
        notifyAll();
        return items.size() < capacity && items.add(item);
    }

    @Override
    public synchronized E poll() {
        notifyAll();
        return items.poll();
    }

    @Override
    public synchronized boolean offer(E item, long timeout, TimeUnit unit) throws InterruptedException {
        Objects.requireNonNull(item);
        return await(() -> items.size() < capacity, unit.toNanos(timeout)) && offer(item);
    }

    @Override
    public synchronized E poll(long timeout, TimeUnit unit) throws InterruptedException {
        return await(() -> !items.isEmpty(), unit.toNanos(timeout)) ? poll() : null;
    }

    @Override
    public void put(E item) throws InterruptedException {
        offer(item, Long.MAX_VALUE, TimeUnit.NANOSECONDS);
    }

    @Override
    public E take() throws InterruptedException {
        return poll(Long.MAX_VALUE, TimeUnit.NANOSECONDS);
    }

    @Override
    public synchronized E peek() {
        return items.peek();
    }

    @Override
    public synchronized int size() {
        return items.size();
    }

    @Override
    public int remainingCapacity() {
        return capacity - size();
    }

    @Override
    public synchronized boolean remove(Object item) {
        notifyAll();
        return items.remove(item);
    }

    @Override
    public int drainTo(Collection<? super E> sink) {
        return drainTo(sink, Integer.MAX_VALUE);
    }

    @Override
    public synchronized int drainTo(Collection<? super E> sink, int limit) {
        if (Objects.requireNonNull(sink) == this) {
            throw new IllegalArgumentException("A queue cannot be drained into itself");
        }
        int moved = 0;
        for (; moved < limit && !items.isEmpty(); moved++) {
            sink.add(poll());
        }
        return moved;
    }

    @Override
    public synchronized Iterator<E> iterator() {
        return List.copyOf(items).iterator();
    }

    private boolean await(BooleanSupplier ready, long nanos) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        long start = System.nanoTime();
        while (!ready.getAsBoolean()) {
            long waited = System.nanoTime() - start;
            if (waited >= nanos) {
                return false;
            }
            TimeUnit.NANOSECONDS.timedWait(this, nanos - waited);
        }
        return true;
    }
}
