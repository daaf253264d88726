package poolkatas.queue;

import java.util.Collection;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A first-in, first-out blocking queue in an array of fixed size. It refuses null with a {@link NullPointerException}.
 * The calls that can wait throw {@link InterruptedException} if their thread is interrupted before or during the call,
 * and then leave the queue as it was.
 */
public class ArrayQueue<E> extends SnapshotQueue<E> {

    /**
     * Makes an empty queue.
     *
     * @throws IllegalArgumentException if the capacity is less than 1
     */
    public ArrayQueue(int capacity) {
        throw new UnsupportedOperationException("TODO: write the ArrayQueue constructor");
    }

    /** Adds the item if there is room right now, and says whether there was. */
    @Override
    public boolean offer(E item) {
        throw new UnsupportedOperationException("TODO: write ArrayQueue.offer");
    }

    /** Removes the oldest item, or returns null if there is none right now. */
    @Override
    public @Nullable E poll() {
        throw new UnsupportedOperationException("TODO: write ArrayQueue.poll");
    }

    /** Returns the oldest item and leaves it in place, or returns null if there is none. */
    @Override
    public @Nullable E peek() {
        throw new UnsupportedOperationException("TODO: write ArrayQueue.peek");
    }

    @Override
    public int size() {
        throw new UnsupportedOperationException("TODO: write ArrayQueue.size");
    }

    @Override
    public int remainingCapacity() {
        throw new UnsupportedOperationException("TODO: write ArrayQueue.remainingCapacity");
    }

    /** Removes the oldest item, waiting for one as long as it takes. */
    @Override
    public E take() throws InterruptedException {
        throw new UnsupportedOperationException("TODO: write ArrayQueue.take");
    }

    /** Removes the oldest item, or returns null if none comes in time. A time of zero or less means no waiting. */
    @Override
    public @Nullable E poll(long timeout, TimeUnit unit) throws InterruptedException {
        throw new UnsupportedOperationException("TODO: write ArrayQueue.poll");
    }

    /** Adds the item, waiting for room as long as it takes. */
    @Override
    public void put(E item) throws InterruptedException {
        throw new UnsupportedOperationException("TODO: write ArrayQueue.put");
    }

    /** Adds the item, or returns false if no room comes in time. A time of zero or less means no waiting. */
    @Override
    public boolean offer(E item, long timeout, TimeUnit unit) throws InterruptedException {
        throw new UnsupportedOperationException("TODO: write ArrayQueue.offer");
    }

    /** Copies the items as they are at one instant, oldest first. */
    @Override
    public Object[] toArray() {
        throw new UnsupportedOperationException("TODO: write ArrayQueue.toArray");
    }

    /**
     * Moves up to {@code limit} items to the sink, oldest first, and says how many. If the sink throws, the item that
     * it refused stays in the queue. {@link #checkSink} knows which sinks to refuse.
     */
    @Override
    public int drainTo(Collection<? super E> sink, int limit) {
        throw new UnsupportedOperationException("TODO: write ArrayQueue.drainTo");
    }

    /** Removes the oldest item that passes the test, if there is one. The others keep their order. */
    @Override
    protected boolean removeFirstMatch(Predicate<? super E> test) {
        throw new UnsupportedOperationException("TODO: write ArrayQueue.removeFirstMatch");
    }
}
