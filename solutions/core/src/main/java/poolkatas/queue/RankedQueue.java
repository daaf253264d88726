package poolkatas.queue;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An unbounded blocking queue that gives out its least item first, and among items that compare as equal the one that
 * arrived first. Adding or taking an item costs a number of comparisons that is logarithmic in the size. It refuses
 * null with a {@link NullPointerException}. The calls that can wait throw {@link InterruptedException} if their thread
 * is interrupted before or during the call, and then leave the queue as it was.
 */
public class RankedQueue<E> extends SnapshotQueue<E> {

    // A heap does not keep ties in order by itself. A long counts a billion arrivals a second for 292 years.
    private record Entry<E>(E item, long arrival) {}

    private final @Nullable Comparator<? super E> comparator;
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition notEmpty = lock.newCondition();

    // Guarded by the lock. The entry at i goes before those at 2i + 1 and 2i + 2, so the first to go is at 0.
    private final List<Entry<E>> heap;
    private long arrivals;

    /** Makes a queue of items in their natural order. */
    public RankedQueue() {
        this(16);
    }

    /** Makes a queue of items in their natural order, with room for this many before it first has to grow. */
    public RankedQueue(int initialCapacity) {
        this(initialCapacity, null);
    }

    /**
     * Makes an empty queue.
     *
     * @param initialCapacity how many items fit before the queue first has to grow; not a limit
     * @param comparator the order, or null for the items' natural order
     * @throws IllegalArgumentException if the initial capacity is less than 1
     */
    public RankedQueue(int initialCapacity, @Nullable Comparator<? super E> comparator) {
        if (initialCapacity < 1) {
            throw new IllegalArgumentException("The initial capacity must be at least 1, not " + initialCapacity);
        }
        this.comparator = comparator;
        heap = new ArrayList<>(initialCapacity);
    }

    /** Returns the comparator that the queue was made with, or null for natural order. */
    public @Nullable Comparator<? super E> comparator() {
        return comparator;
    }

    /**
     * Adds the item and returns true. If a comparison throws, the queue is left as it was.
     *
     * @throws ClassCastException if there is no comparator and the item is not {@link Comparable}
     */
    @Override
    public boolean offer(E item) {
        Objects.requireNonNull(item, "item");
        // The first item is compared with nothing, so without this check the blame would fall on the second.
        if (comparator == null && !(item instanceof Comparable)) {
            throw new ClassCastException(item.getClass().getName() + " is not Comparable, and there is no comparator");
        }
        lock.lock();
        try {
            insert(new Entry<>(item, arrivals++));
            notEmpty.signal();
            return true;
        } finally {
            lock.unlock();
        }
    }

    /** Adds the item. There is always room, so this never waits. */
    @Override
    public void put(E item) {
        offer(item);
    }

    /** Adds the item and returns true. There is always room, so this never waits. */
    @Override
    public boolean offer(E item, long timeout, TimeUnit unit) {
        return offer(item);
    }

    /** Removes the first item in rank, or returns null if there is none right now. */
    @Override
    public @Nullable E poll() {
        lock.lock();
        try {
            return heap.isEmpty() ? null : removeAt(0);
        } finally {
            lock.unlock();
        }
    }

    /** Returns the first item in rank and leaves it in place, or returns null if there is none. */
    @Override
    public @Nullable E peek() {
        lock.lock();
        try {
            return heap.isEmpty() ? null : heap.getFirst().item();
        } finally {
            lock.unlock();
        }
    }

    @Override
    public int size() {
        lock.lock();
        try {
            return heap.size();
        } finally {
            lock.unlock();
        }
    }

    /** Always {@link Integer#MAX_VALUE}. */
    @Override
    public int remainingCapacity() {
        return Integer.MAX_VALUE;
    }

    /** Removes the first item in rank, waiting for one as long as it takes. */
    @Override
    public E take() throws InterruptedException {
        lock.lockInterruptibly();
        try {
            while (heap.isEmpty()) {
                notEmpty.await();
            }
            return removeAt(0);
        } finally {
            lock.unlock();
        }
    }

    /** Removes the first item in rank, or returns null if none comes in time. Zero or less means no waiting. */
    @Override
    public @Nullable E poll(long timeout, TimeUnit unit) throws InterruptedException {
        long nanosLeft = unit.toNanos(timeout);
        lock.lockInterruptibly();
        try {
            while (heap.isEmpty()) {
                if (nanosLeft <= 0) {
                    return null;
                }
                nanosLeft = notEmpty.awaitNanos(nanosLeft);
            }
            return removeAt(0);
        } finally {
            lock.unlock();
        }
    }

    /** Copies the items as they are at one instant, in no particular order. */
    @Override
    public Object[] toArray() {
        lock.lock();
        try {
            return heap.stream().map(Entry::item).toArray();
        } finally {
            lock.unlock();
        }
    }

    @Override
    protected boolean showsItemsInOrder() {
        return false;
    }

    /**
     * Moves up to {@code limit} items to the sink, in order of rank, and says how many. If the sink throws, the item
     * that it refused stays in the queue. {@link #checkSink} knows which sinks to refuse.
     */
    @Override
    public int drainTo(Collection<? super E> sink, int limit) {
        checkSink(sink);
        lock.lock();
        try {
            int moved = 0;
            while (moved < limit && !heap.isEmpty()) {
                sink.add(heap.getFirst().item());
                removeAt(0);
                moved++;
            }
            return moved;
        } finally {
            lock.unlock();
        }
    }

    /** Removes the first item, in the order of {@link #toArray()}, that passes the test. The others keep their rank. */
    @Override
    protected boolean removeFirstMatch(Predicate<? super E> test) {
        lock.lock();
        try {
            for (int index = 0; index < heap.size(); index++) {
                if (test.test(heap.get(index).item())) {
                    removeAt(index);
                    return true;
                }
            }
            return false;
        } finally {
            lock.unlock();
        }
    }

    // Both changes first find the place and only then move entries, so a comparison that throws changes nothing.
    private void insert(Entry<E> entry) {
        int gap = heap.size();
        int place = placeAbove(gap, entry);
        heap.add(entry);
        fill(gap, place, entry);
    }

    private E removeAt(int gap) {
        E item = heap.get(gap).item();
        int end = heap.size() - 1;
        if (gap < end) {
            // The last entry fills the gap. It comes from another branch, so it may belong above the gap or below it.
            Entry<E> last = heap.get(end);
            int place = placeAbove(gap, last);
            fill(gap, place < gap ? place : placeBelow(gap, last, end), last);
        }
        heap.remove(end);
        return item;
    }

    private int placeAbove(int gap, Entry<E> entry) {
        int place = gap;
        while (place > 0 && goesBefore(entry, heap.get(parent(place)))) {
            place = parent(place);
        }
        return place;
    }

    private int placeBelow(int gap, Entry<E> entry, int end) {
        int place = gap;
        while (place < end / 2) {
            int child = 2 * place + 1;
            if (child + 1 < end && goesBefore(heap.get(child + 1), heap.get(child))) {
                child++;
            }
            if (goesBefore(entry, heap.get(child))) {
                break;
            }
            place = child;
        }
        return place;
    }

    // Puts the entry in its place, and moves each entry on the path between there and the gap one step towards the gap.
    private void fill(int gap, int place, Entry<E> entry) {
        Entry<E> displaced = entry;
        for (int index = place; index > gap; index = parent(index)) {
            displaced = heap.set(index, displaced);
        }
        int index = gap;
        for (; index > place; index = parent(index)) {
            heap.set(index, heap.get(parent(index)));
        }
        heap.set(index, displaced);
    }

    private static int parent(int index) {
        return (index - 1) / 2;
    }

    @SuppressWarnings("unchecked") // Without a comparator, offer() lets in only what is Comparable.
    private boolean goesBefore(Entry<E> one, Entry<E> other) {
        int order = comparator != null
                ? comparator.compare(one.item(), other.item())
                : ((Comparable<? super E>) one.item()).compareTo(other.item());
        return order != 0 ? order < 0 : one.arrival() < other.arrival();
    }
}
