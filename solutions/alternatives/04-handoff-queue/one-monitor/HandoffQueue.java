package poolkatas.queue;

import java.util.AbstractQueue;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;

/** One file that needs nothing else: one monitor, one line of waiters of a kind, served in the order they came. */
public class HandoffQueue<E> extends AbstractQueue<E> implements BlockingQueue<E> {

    private static final class Ticket<E> {
        E item;
        boolean served;
    }

    private final Queue<Ticket<E>> line = new ArrayDeque<>();

    @Override
    public boolean offer(E item) {
        return serve(Objects.requireNonNull(item)) != null;
    }

    @Override
    public E poll() {
        return serve(null);
    }

    @Override
    public boolean offer(E item, long timeout, TimeUnit unit) throws InterruptedException {
        return serveOrWait(Objects.requireNonNull(item), unit.toNanos(timeout)) != null;
    }

    @Override
    public E poll(long timeout, TimeUnit unit) throws InterruptedException {
        return serveOrWait(null, unit.toNanos(timeout));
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
    public int drainTo(Collection<? super E> sink) {
        return drainTo(sink, Integer.MAX_VALUE);
    }

    @Override
    public synchronized int drainTo(Collection<? super E> sink, int limit) {
        if (Objects.requireNonNull(sink) == this) {
            throw new IllegalArgumentException("A queue cannot be drained into itself");
        }
        int moved = 0;
        for (; moved < limit && !line.isEmpty() && line.peek().item != null; moved++) {
            sink.add(poll());
        }
        return moved;
    }

    @Override
    public E peek() {
        return null;
    }

    @Override
    public int size() {
        return 0;
    }

    @Override
    public int remainingCapacity() {
        return 0;
    }

    @Override
    public void clear() {}

    @Override
    public Iterator<E> iterator() {
        return Collections.emptyIterator();
    }

    // Returns the item that changed hands, or null if nobody of the other kind is waiting.
    private synchronized E serve(E offered) {
        if (line.isEmpty() || (line.peek().item == null) == (offered == null)) {
            return null;
        }
        Ticket<E> partner = line.remove();
        if (offered != null) {
            partner.item = offered;
        }
        partner.served = true;
        notifyAll();
        return partner.item;
    }

    private synchronized E serveOrWait(E offered, long nanos) throws InterruptedException {
        E item = serve(offered);
        if (item != null || nanos <= 0) {
            return item;
        }
        Ticket<E> ticket = new Ticket<>();
        ticket.item = offered;
        line.add(ticket);
        long start = System.nanoTime();
        try {
            for (long left = nanos; !ticket.served && left > 0; left = nanos - (System.nanoTime() - start)) {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
        } catch (InterruptedException e) {
            if (!ticket.served) {
                throw e;
            }
            Thread.currentThread().interrupt();
        } finally {
            line.remove(ticket);
        }
        return ticket.served ? ticket.item : null;
    }
}
