package poolkatas.queue;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A blocking queue with no room at all: an item passes straight from a producer to a consumer, and whichever comes
 * first waits for the other. It refuses null with a {@link NullPointerException}. A call that gives up, because its
 * time is over or with an {@link InterruptedException}, has handed over nothing and received nothing.
 */
public class HandoffQueue<E> extends SnapshotQueue<E> {

    // Under load a partner comes sooner than a thread can be put to sleep and woken, so a waiter looks out for a few
    // microseconds first. On one core that would only keep the partner from running.
    private static final int SPINS = Runtime.getRuntime().availableProcessors() > 1 ? 256 : 0;

    private static final class Waiter<E> {
        final Thread thread = Thread.currentThread();

        // What a producer brings, or what a consumer is given. A partner writes it before it sets `matched`.
        @Nullable
        E item;

        volatile boolean matched;

        Waiter(@Nullable E item) {
            this.item = item;
        }
    }

    // Guarded by the lock, and one of the two is always empty. A waiter leaves its line once: either a partner takes it
    // out, which is a match, or it takes itself out, which is giving up.
    private final Object lock = new Object();
    private final Deque<Waiter<E>> producers = new ArrayDeque<>();
    private final Deque<Waiter<E>> consumers = new ArrayDeque<>();

    /** Makes a queue at which nobody is waiting. */
    public HandoffQueue() {}

    /** Gives the item to a consumer that is waiting right now, and says whether there was one. */
    @Override
    public boolean offer(E item) {
        return transfer(Objects.requireNonNull(item, "item"), true, 0) != null;
    }

    /** Takes the item of a producer that is waiting right now, or returns null if there is none. */
    @Override
    public @Nullable E poll() {
        return transfer(null, true, 0);
    }

    /** Receives an item, waiting for a producer as long as it takes. */
    @Override
    public E take() throws InterruptedException {
        return Objects.requireNonNull(transferInterruptibly(null, false, 0));
    }

    /** Receives an item, or returns null if no producer comes in time. A time of zero or less means no waiting. */
    @Override
    public @Nullable E poll(long timeout, TimeUnit unit) throws InterruptedException {
        return transferInterruptibly(null, true, unit.toNanos(timeout));
    }

    /** Hands over the item, waiting for a consumer as long as it takes. */
    @Override
    public void put(E item) throws InterruptedException {
        transferInterruptibly(Objects.requireNonNull(item, "item"), false, 0);
    }

    /** Hands over the item, or returns false if no consumer comes in time. A time of zero or less means no waiting. */
    @Override
    public boolean offer(E item, long timeout, TimeUnit unit) throws InterruptedException {
        return transferInterruptibly(Objects.requireNonNull(item, "item"), true, unit.toNanos(timeout)) != null;
    }

    /** Takes the items of up to {@code limit} producers that are waiting right now, and says how many. */
    @Override
    public int drainTo(Collection<? super E> sink, int limit) {
        checkSink(sink);
        int moved = 0;
        while (moved < limit) {
            E item = poll();
            if (item == null) {
                break;
            }
            sink.add(item);
            moved++;
        }
        return moved;
    }

    /** Always zero: the item of a waiting producer is not in the queue. */
    @Override
    public int size() {
        return 0;
    }

    @Override
    public int remainingCapacity() {
        return 0;
    }

    @Override
    public @Nullable E peek() {
        return null;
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

    // An interrupt that comes after the match is too late to undo it. The call succeeds and the flag stays set.
    private @Nullable E transferInterruptibly(@Nullable E offered, boolean timed, long nanos)
            throws InterruptedException {
        E item = Thread.currentThread().isInterrupted() ? null : transfer(offered, timed, nanos);
        if (item == null && Thread.interrupted()) {
            throw new InterruptedException();
        }
        return item;
    }

    // Both sides do the same thing: a producer comes with an item, a consumer with null. Returns the item that changed
    // hands, or null if none did.
    private @Nullable E transfer(@Nullable E offered, boolean timed, long nanos) {
        Deque<Waiter<E>> ours = offered != null ? producers : consumers;
        Waiter<E> self = new Waiter<>(offered);
        Waiter<E> partner;
        // Looking for a partner and joining the line are one step, or two threads could each wait for the other.
        synchronized (lock) {
            // The newest consumer is served first, so that a pool's spare workers stay idle and can retire.
            partner = offered != null ? consumers.pollLast() : producers.pollFirst();
            if (partner != null) {
                match(self, partner);
            } else if (timed && nanos <= 0) {
                return null;
            } else {
                ours.addLast(self);
            }
        }
        if (partner != null) {
            LockSupport.unpark(partner.thread);
            return self.item;
        }
        awaitMatch(self, timed, nanos);
        return self.matched || !withdraw(self, ours) ? self.item : null;
    }

    private void match(Waiter<E> self, Waiter<E> partner) {
        if (self.item == null) {
            self.item = partner.item;
        } else {
            partner.item = self.item;
        }
        partner.matched = true;
    }

    // Returns on a match, an interrupt or the end of the time. park() may also return for no reason at all.
    private void awaitMatch(Waiter<E> self, boolean timed, long nanos) {
        long start = timed ? System.nanoTime() : 0;
        for (int spin = 0; spin < SPINS && !self.matched; spin++) {
            Thread.onSpinWait();
        }
        while (!self.matched && !self.thread.isInterrupted()) {
            if (!timed) {
                LockSupport.park(this);
                continue;
            }
            long nanosLeft = nanos - (System.nanoTime() - start);
            if (nanosLeft <= 0) {
                return;
            }
            LockSupport.parkNanos(this, nanosLeft);
        }
    }

    // False if a partner got to the lock first. Then the match stands, however late it came.
    private boolean withdraw(Waiter<E> self, Deque<Waiter<E>> line) {
        synchronized (lock) {
            return line.remove(self);
        }
    }
}
