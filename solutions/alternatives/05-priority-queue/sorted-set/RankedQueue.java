package poolkatas.queue;

import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** No heap: a balanced tree keeps every item in order, behind one monitor. */
public class RankedQueue<E> extends SnapshotQueue<E> {

    private record Entry<E>(E item, long arrival) {}

    private final Comparator<? super E> comparator;
    private final NavigableSet<Entry<E>> entries;
    private long arrivals;

    public RankedQueue() {
        this(1);
    }

    public RankedQueue(int initialCapacity) {
        this(initialCapacity, null);
    }

    @SuppressWarnings("unchecked") // A tree compares even its first item, with itself, and so refuses a wrong one.
    public RankedQueue(int initialCapacity, Comparator<? super E> comparator) {
        if (initialCapacity < 1) {
            throw new IllegalArgumentException("The initial capacity must be at least 1, not " + initialCapacity);
        }
        this.comparator = comparator;
        Comparator<? super E> rank = comparator != null ? comparator : (Comparator<E>) Comparator.naturalOrder();
        entries = new TreeSet<>(
                Comparator.<Entry<E>, E>comparing(Entry::item, rank).thenComparingLong(Entry::arrival));
    }

    public Comparator<? super E> comparator() {
        return comparator;
    }

    @Override
    public synchronized boolean offer(E item) {
        entries.add(new Entry<>(Objects.requireNonNull(item), arrivals++));
        notify();
        return true;
    }

    @Override
    public void put(E item) {
        offer(item);
    }

    @Override
    public boolean offer(E item, long timeout, TimeUnit unit) {
        return offer(item);
    }

    @Override
    public synchronized E poll() {
        return entries.isEmpty() ? null : entries.pollFirst().item();
    }

    @Override
    public synchronized E peek() {
        return entries.isEmpty() ? null : entries.first().item();
    }

    @Override
    public E take() throws InterruptedException {
        return poll(Long.MAX_VALUE, TimeUnit.NANOSECONDS);
    }

    @Override
    public synchronized E poll(long timeout, TimeUnit unit) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        long nanos = unit.toNanos(timeout);
        long start = System.nanoTime();
        for (long left = nanos; entries.isEmpty() && left > 0; left = nanos - (System.nanoTime() - start)) {
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        return poll();
    }

    @Override
    public synchronized int size() {
        return entries.size();
    }

    @Override
    public int remainingCapacity() {
        return Integer.MAX_VALUE;
    }

    @Override
    public synchronized Object[] toArray() {
        return entries.stream().map(Entry::item).toArray();
    }

    @Override
    public synchronized int drainTo(Collection<? super E> sink, int limit) {
        checkSink(sink);
        int moved = 0;
        for (; moved < limit && !entries.isEmpty(); moved++) {
            sink.add(peek());
            poll();
        }
        return moved;
    }

    @Override
    protected synchronized boolean removeFirstMatch(Predicate<? super E> test) {
        for (Iterator<Entry<E>> iterator = entries.iterator(); iterator.hasNext(); ) {
            if (test.test(iterator.next().item())) {
                iterator.remove();
                return true;
            }
        }
        return false;
    }
}
