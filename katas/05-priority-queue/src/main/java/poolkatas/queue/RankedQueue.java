package poolkatas.queue;

import java.util.Collection;
import java.util.Comparator;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An unbounded blocking queue that gives out its least item first, and among items that compare as equal the one that
 * arrived first. Adding or taking an item costs a number of comparisons that is logarithmic in the size. It refuses
 * null with a {@link NullPointerException}. The calls that can wait throw {@link InterruptedException} if their thread
 * is interrupted before or during the call, and then leave the queue as it was.
 */
public class RankedQueue<E> extends SnapshotQueue<E> {

    /** Makes a queue of items in their natural order. */
    public RankedQueue() {
        throw new UnsupportedOperationException("TODO: write the RankedQueue constructor");
    }

    /** Makes a queue of items in their natural order, with room for this many before it first has to grow. */
    public RankedQueue(int initialCapacity) {
        throw new UnsupportedOperationException("TODO: write the RankedQueue constructor");
    }

    /**
     * Makes an empty queue.
     *
     * @param initialCapacity how many items fit before the queue first has to grow; not a limit
     * @param comparator the order, or null for the items' natural order
     * @throws IllegalArgumentException if the initial capacity is less than 1
     */
    public RankedQueue(int initialCapacity, @Nullable Comparator<? super E> comparator) {
        throw new UnsupportedOperationException("TODO: write the RankedQueue constructor");
    }

    /** Returns the comparator that the queue was made with, or null for natural order. */
    public @Nullable Comparator<? super E> comparator() {
        throw new UnsupportedOperationException("TODO: write RankedQueue.comparator");
    }

    /**
     * Adds the item and returns true. If a comparison throws, the queue is left as it was.
     *
     * @throws ClassCastException if there is no comparator and the item is not {@link Comparable}
     */
    @Override
    public boolean offer(E item) {
        throw new UnsupportedOperationException("TODO: write RankedQueue.offer");
    }

    /** Adds the item. There is always room, so this never waits. */
    @Override
    public void put(E item) {
        throw new UnsupportedOperationException("TODO: write RankedQueue.put");
    }

    /** Adds the item and returns true. There is always room, so this never waits. */
    @Override
    public boolean offer(E item, long timeout, TimeUnit unit) {
        throw new UnsupportedOperationException("TODO: write RankedQueue.offer");
    }

    /** Removes the first item in rank, or returns null if there is none right now. */
    @Override
    public @Nullable E poll() {
        throw new UnsupportedOperationException("TODO: write RankedQueue.poll");
    }

    /** Returns the first item in rank and leaves it in place, or returns null if there is none. */
    @Override
    public @Nullable E peek() {
        throw new UnsupportedOperationException("TODO: write RankedQueue.peek");
    }

    @Override
    public int size() {
        throw new UnsupportedOperationException("TODO: write RankedQueue.size");
    }

    /** Always {@link Integer#MAX_VALUE}. */
    @Override
    public int remainingCapacity() {
        throw new UnsupportedOperationException("TODO: write RankedQueue.remainingCapacity");
    }

    /** Removes the first item in rank, waiting for one as long as it takes. */
    @Override
    public E take() throws InterruptedException {
        throw new UnsupportedOperationException("TODO: write RankedQueue.take");
    }

    /** Removes the first item in rank, or returns null if none comes in time. Zero or less means no waiting. */
    @Override
    public @Nullable E poll(long timeout, TimeUnit unit) throws InterruptedException {
        throw new UnsupportedOperationException("TODO: write RankedQueue.poll");
    }

    /** Copies the items as they are at one instant, in no particular order. */
    @Override
    public Object[] toArray() {
        throw new UnsupportedOperationException("TODO: write RankedQueue.toArray");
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
        throw new UnsupportedOperationException("TODO: write RankedQueue.drainTo");
    }

    /** Removes the first item, in the order of {@link #toArray()}, that passes the test. The others keep their rank. */
    @Override
    protected boolean removeFirstMatch(Predicate<? super E> test) {
        throw new UnsupportedOperationException("TODO: write RankedQueue.removeFirstMatch");
    }
}
