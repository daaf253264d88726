package poolkatas.fast;

import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLongArray;
import org.jspecify.annotations.Nullable;

/**
 * A bounded first-in-first-out queue for many producers and many consumers, which takes no lock and allocates nothing.
 *
 * <p>Every task has a position: 0, 1, 2 and so on for ever. A thread claims a position with one compare-and-set, and
 * then has that position's slot to itself. Each slot carries a stamp that says whose turn it is, an idea due to Dmitry
 * Vyukov: {@code p} means "free for the producer of position p", and {@code p + 1} means "holds the task of position
 * p".
 */
final class TaskRing {

    // Producers write the tail and consumers the head. On one cache line, each write would take the line away from the
    // other side, so they stand 128 bytes apart in an array, whose layout the JVM cannot change.
    private static final int TAIL = 16;
    private static final int KNOWN_HEAD = TAIL + 1;
    private static final int HEAD = 2 * TAIL + 1;

    // A bit of the tail, so that "is it open?" and "claim a position" are one step.
    private static final long CLOSED = Long.MIN_VALUE;

    private final AtomicLongArray counters = new AtomicLongArray(HEAD + TAIL);
    private final AtomicIntegerArray stamps;
    private final @Nullable Object[] tasks;
    private final int capacity;
    private final int mask;

    TaskRing(int capacity) {
        this.capacity = capacity;
        // A power of two makes the index a mask, not a division. With one slot the two kinds of stamp would coincide.
        int slots = Math.max(2, Integer.highestOneBit(2 * capacity - 1));
        mask = slots - 1;
        tasks = new Object[slots];
        stamps = new AtomicIntegerArray(slots);
        for (int slot = 0; slot < slots; slot++) {
            stamps.setPlain(slot, slot);
        }
    }

    /** Adds the task, unless the ring is closed or holds exactly its capacity. */
    @SuppressWarnings("ThreadPriorityCheck") // The yield is a courtesy; the loop is right without it.
    boolean offer(Runnable task) {
        long position;
        do {
            position = counters.get(TAIL);
            if ((position & CLOSED) != 0 || isFull(position)) {
                return false;
            }
        } while (!counters.compareAndSet(TAIL, position, position + 1));

        int slot = (int) position & mask;
        // The consumer of the last lap has claimed its task but may not have picked it up yet.
        while (stamps.getAcquire(slot) != (int) position) {
            Thread.yield();
        }
        tasks[slot] = task;
        stamps.setRelease(slot, (int) position + 1);
        return true;
    }

    /** Takes the oldest task. Null means that there is none, or that its producer has yet to store it. */
    @Nullable
    Runnable poll() {
        while (true) {
            long position = counters.get(HEAD);
            int slot = (int) position & mask;
            // Stamps wrap round, so only their difference means anything. Above zero, our head is out of date.
            int lead = stamps.getAcquire(slot) - ((int) position + 1);
            if (lead < 0) {
                return null;
            }
            if (lead == 0 && counters.compareAndSet(HEAD, position, position + 1)) {
                Runnable task = (Runnable) tasks[slot];
                tasks[slot] = null;
                stamps.setRelease(slot, (int) position + tasks.length);
                return task;
            }
        }
    }

    /** Whether every position that a producer has claimed has been claimed by a consumer too. */
    boolean isEmpty() {
        long head = counters.get(HEAD);
        return head == (counters.get(TAIL) & ~CLOSED);
    }

    /** Makes every later offer fail. One that has claimed its position still completes. */
    void close() {
        counters.updateAndGet(TAIL, tail -> tail | CLOSED);
    }

    boolean isClosed() {
        return (counters.get(TAIL) & CLOSED) != 0;
    }

    // The head only grows, so an old reading is enough to prove that there is room. Producers keep one on their own
    // cache line, and fetch the consumers' line only when that says no.
    private boolean isFull(long tail) {
        if (tail - counters.getAcquire(KNOWN_HEAD) < capacity) {
            return false;
        }
        long head = counters.get(HEAD);
        counters.setRelease(KNOWN_HEAD, head);
        return tail - head >= capacity;
    }
}
