package poolkatas.queue;

import java.util.AbstractQueue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.BlockingQueue;
import java.util.function.Predicate;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * The part of a blocking queue that has nothing to do with blocking. Iterators, streams, {@code contains} and
 * {@code toString} all read a copy made by {@link #toArray()}, so they hold no lock and never fail because the queue
 * changes. Every removal from the middle goes through {@link #removeFirstMatch}, one search for each item.
 */
public abstract class SnapshotQueue<E> extends AbstractQueue<E> implements BlockingQueue<E> {

    protected SnapshotQueue() {}

    /** Copies the items as they are at one instant. */
    @Override
    public abstract Object[] toArray();

    /**
     * Shows the items to the test once each, in the order of {@link #toArray()}, and removes the first that passes.
     *
     * @return whether an item was removed
     */
    protected abstract boolean removeFirstMatch(Predicate<? super E> test);

    /** Whether {@link #toArray()} has the items in the order in which they will leave. */
    protected boolean showsItemsInOrder() {
        return true;
    }

    /** Refuses what no {@code drainTo} may drain into: null, and this queue itself. */
    @SuppressWarnings("ReferenceEquality") // The question is whether it is this very queue.
    protected final void checkSink(Collection<?> sink) {
        Objects.requireNonNull(sink, "sink");
        if (sink == this) {
            throw new IllegalArgumentException("A queue cannot be drained into itself");
        }
    }

    @Override
    public int drainTo(Collection<? super E> sink) {
        return drainTo(sink, Integer.MAX_VALUE);
    }

    // The inherited clear() polls until the queue is empty, and so would also eat what producers add meanwhile.
    @Override
    public void clear() {
        drainTo(new ArrayList<>());
    }

    @Override
    public boolean remove(@Nullable Object item) {
        return item != null && removeFirstMatch(item::equals);
    }

    @Override
    public <T> T[] toArray(T[] array) {
        return snapshot().toArray(array);
    }

    @Override
    public Iterator<E> iterator() {
        return new SnapshotIterator<>(snapshot(), this::removeFirstMatch);
    }

    // The inherited spliterator asks for the size and the items in two steps, and a stream fails if they disagree.
    // Going through a supplier puts off the copy until the first use.
    @Override
    public Spliterator<E> spliterator() {
        int traits = Spliterator.SIZED | Spliterator.SUBSIZED | (showsItemsInOrder() ? Spliterator.ORDERED : 0);
        return StreamSupport.<E>stream(() -> Spliterators.spliterator(toArray(), traits), traits, false)
                .spliterator();
    }

    @SuppressWarnings("unchecked") // The array holds only what was put in the queue.
    private List<E> snapshot() {
        return (List<E>) Arrays.asList(toArray());
    }
}
