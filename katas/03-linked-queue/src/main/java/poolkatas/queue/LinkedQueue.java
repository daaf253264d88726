package poolkatas.queue;

import java.util.Collection;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A first-in, first-out blocking queue of linked nodes, in which a producer and a consumer can work at the same time.
 * It refuses null with a {@link NullPointerException}. The calls that can wait throw {@link InterruptedException} if
 * their thread is interrupted before or during the call, and then leave the queue as it was.
 */
public class LinkedQueue<E> extends SnapshotQueue<E> {

    /** Makes a queue with a capacity of {@link Integer#MAX_VALUE}, which memory will not reach. */
    public LinkedQueue() {
        throw new UnsupportedOperationException("TODO: write the LinkedQueue constructor");
    }

    /**
     * Makes an empty queue.
     *
     * @throws IllegalArgumentException if the capacity is less than 1
     */
    public LinkedQueue(int capacity) {
        throw new UnsupportedOperationException("TODO: write the LinkedQueue constructor");
    }

    /** Adds the item if there is room right now, and says whether there was. */
    @Override
    public boolean offer(E item) {
        throw new UnsupportedOperationException("TODO: write LinkedQueue.offer");
    }

    /** Removes the oldest item, or returns null if there is none right now. */
    @Override
    public @Nullable E poll() {
        throw new UnsupportedOperationException("TODO: write LinkedQueue.poll");
    }

    /** Returns the oldest item and leaves it in place, or returns null if there is none. */
    @Override
    public @Nullable E peek() {
        throw new UnsupportedOperationException("TODO: write LinkedQueue.peek");
    }

    @Override
    public int size() {
        throw new UnsupportedOperationException("TODO: write LinkedQueue.size");
    }

    @Override
    public int remainingCapacity() {
        throw new UnsupportedOperationException("TODO: write LinkedQueue.remainingCapacity");
    }

    /** Removes the oldest item, waiting for one as long as it takes. */
    @Override
    public E take() throws InterruptedException {
        throw new UnsupportedOperationException("TODO: write LinkedQueue.take");
    }

    /** Removes the oldest item, or returns null if none comes in time. A time of zero or less means no waiting. */
    @Override
    public @Nullable E poll(long timeout, TimeUnit unit) throws InterruptedException {
        throw new UnsupportedOperationException("TODO: write LinkedQueue.poll");
    }

    /** Adds the item, waiting for room as long as it takes. */
    @Override
    public void put(E item) throws InterruptedException {
        throw new UnsupportedOperationException("TODO: write LinkedQueue.put");
    }

    /** Adds the item, or returns false if no room comes in time. A time of zero or less means no waiting. */
    @Override
    public boolean offer(E item, long timeout, TimeUnit unit) throws InterruptedException {
        throw new UnsupportedOperationException("TODO: write LinkedQueue.offer");
    }

    /** Copies the items as they are at one instant, oldest first. */
    @Override
    public Object[] toArray() {
        throw new UnsupportedOperationException("TODO: write LinkedQueue.toArray");
    }

    /**
     * Moves up to {@code limit} items to the sink, oldest first, and says how many. If the sink throws, the item that
     * it refused stays in the queue. Producers can go on adding while the sink is at work. {@link #checkSink} knows
     * which sinks to refuse.
     */
    @Override
    public int drainTo(Collection<? super E> sink, int limit) {
        throw new UnsupportedOperationException("TODO: write LinkedQueue.drainTo");
    }

    /** Removes the oldest item that passes the test, if there is one. The others keep their order. */
    @Override
    protected boolean removeFirstMatch(Predicate<? super E> test) {
        throw new UnsupportedOperationException("TODO: write LinkedQueue.removeFirstMatch");
    }
}
