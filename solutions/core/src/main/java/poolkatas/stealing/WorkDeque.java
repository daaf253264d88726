package poolkatas.stealing;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * One worker's tasks. One thread, the owner, calls {@link #push} and {@link #pop}; any thread may call {@link #steal}
 * and {@link #isEmpty} at any time. Each item comes out exactly once. There is no bound, and no call waits for an item.
 */
public final class WorkDeque<T> {

    private static final int FIRST_CAPACITY = 16;

    // The design is Chase and Lev's. The items have the positions from oldest up to, but not including, next. Thieves
    // compete for oldest, which only rises, so a stale reading can never win a compare-and-set. Only the owner writes
    // the other fields.
    private final AtomicLong oldest = new AtomicLong();
    private volatile long next;
    private volatile AtomicReferenceArray<@Nullable T> ring = new AtomicReferenceArray<>(FIRST_CAPACITY);
    private long clearedUpTo;

    /** An empty deque. */
    public WorkDeque() {}

    /**
     * Adds an item. For the owner only.
     *
     * @throws NullPointerException if the item is null
     */
    public void push(T item) {
        Objects.requireNonNull(item, "item");
        long position = next;
        if (position - oldest.get() == ring.length()) {
            grow();
        }
        // The item comes first: a thief may take it the moment that next moves.
        write(ring, position, item);
        next = position + 1;
    }

    /**
     * Takes the newest item. For the owner only. Once it has returned null, the deque refers to no former item.
     *
     * @return null if there is none
     */
    public @Nullable T pop() {
        // Claim, then look. A thief reads the same two fields in the other order, so one of us must see the other.
        long newest = next - 1;
        next = newest;
        long first = oldest.get();
        if (first < newest) {
            T item = read(ring, newest);
            write(ring, newest, null);
            return item;
        }
        // One item at most is left, and a thief may already have seen it. Compete for it as a thief would.
        boolean won = first == newest && oldest.compareAndSet(first, first + 1);
        T item = won ? read(ring, newest) : null;
        next = newest + 1;
        clearVacatedSlots();
        return item;
    }

    /**
     * Takes the oldest item.
     *
     * @return null only if there is none, never because another thread got in the way
     */
    public @Nullable T steal() {
        while (true) {
            long first = oldest.get();
            if (first >= next) {
                return null;
            }
            // Read before claiming. Once oldest has moved on, the owner may reuse the slot.
            T item = read(ring, first);
            if (oldest.compareAndSet(first, first + 1)) {
                return item;
            }
        }
    }

    /** Whether there was no item to take at some moment during the call. */
    public boolean isEmpty() {
        return oldest.get() >= next;
    }

    // The old ring stays as it is, because a thief may still be reading it.
    private void grow() {
        AtomicReferenceArray<@Nullable T> larger = new AtomicReferenceArray<>(ring.length() * 2);
        for (long position = oldest.get(); position < next; position++) {
            write(larger, position, read(ring, position));
        }
        ring = larger;
    }

    // A thief cannot clear its own slot, which may by then hold a new item. The owner can, while the deque is empty.
    private void clearVacatedSlots() {
        for (; clearedUpTo < next; clearedUpTo++) {
            write(ring, clearedUpTo, null);
        }
    }

    private static <T> @Nullable T read(AtomicReferenceArray<@Nullable T> slots, long position) {
        return slots.get(index(slots, position));
    }

    private static <T> void write(AtomicReferenceArray<@Nullable T> slots, long position, @Nullable T item) {
        slots.setRelease(index(slots, position), item);
    }

    // The length is a power of two, so the mask is the remainder.
    private static int index(AtomicReferenceArray<?> slots, long position) {
        return (int) position & (slots.length() - 1);
    }
}
