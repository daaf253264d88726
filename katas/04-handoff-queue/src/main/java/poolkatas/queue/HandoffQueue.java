package poolkatas.queue;

import java.util.Collection;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A blocking queue with no room at all: an item passes straight from a producer to a consumer, and whichever comes
 * first waits for the other. It refuses null with a {@link NullPointerException}. A call that gives up, because its
 * time is over or with an {@link InterruptedException}, has handed over nothing and received nothing.
 */
public class HandoffQueue<E> extends SnapshotQueue<E> {

    /** Makes a queue at which nobody is waiting. */
    public HandoffQueue() {}

    /** Gives the item to a consumer that is waiting right now, and says whether there was one. */
    @Override
    public boolean offer(E item) {
        throw new UnsupportedOperationException("TODO: write HandoffQueue.offer");
    }

    /** Takes the item of a producer that is waiting right now, or returns null if there is none. */
    @Override
    public @Nullable E poll() {
        throw new UnsupportedOperationException("TODO: write HandoffQueue.poll");
    }

    /** Receives an item, waiting for a producer as long as it takes. */
    @Override
    public E take() throws InterruptedException {
        throw new UnsupportedOperationException("TODO: write HandoffQueue.take");
    }

    /** Receives an item, or returns null if no producer comes in time. A time of zero or less means no waiting. */
    @Override
    public @Nullable E poll(long timeout, TimeUnit unit) throws InterruptedException {
        throw new UnsupportedOperationException("TODO: write HandoffQueue.poll");
    }

    /** Hands over the item, waiting for a consumer as long as it takes. */
    @Override
    public void put(E item) throws InterruptedException {
        throw new UnsupportedOperationException("TODO: write HandoffQueue.put");
    }

    /** Hands over the item, or returns false if no consumer comes in time. A time of zero or less means no waiting. */
    @Override
    public boolean offer(E item, long timeout, TimeUnit unit) throws InterruptedException {
        throw new UnsupportedOperationException("TODO: write HandoffQueue.offer");
    }

    /** Takes the items of up to {@code limit} producers that are waiting right now, and says how many. */
    @Override
    public int drainTo(Collection<? super E> sink, int limit) {
        throw new UnsupportedOperationException("TODO: write HandoffQueue.drainTo");
    }

    /** Always zero: the item of a waiting producer is not in the queue. */
    @Override
    public int size() {
        throw new UnsupportedOperationException("TODO: write HandoffQueue.size");
    }

    @Override
    public int remainingCapacity() {
        throw new UnsupportedOperationException("TODO: write HandoffQueue.remainingCapacity");
    }

    @Override
    public @Nullable E peek() {
        throw new UnsupportedOperationException("TODO: write HandoffQueue.peek");
    }

    @Override
    public Object[] toArray() {
        return new Object[0];
    }

    /** Does nothing: waiting producers keep their items. */
    @Override
    public void clear() {}

    @Override
    protected boolean removeFirstMatch(Predicate<? super E> test) {
        return false;
    }
}
