package poolkatas.stealing;

import org.jspecify.annotations.Nullable;

/**
 * One worker's tasks. One thread, the owner, calls {@link #push} and {@link #pop}; any thread may call {@link #steal}
 * and {@link #isEmpty} at any time. Each item comes out exactly once. There is no bound, and no call waits for an item.
 */
public final class WorkDeque<T> {

    /** An empty deque. */
    public WorkDeque() {}

    /**
     * Adds an item. For the owner only.
     *
     * @throws NullPointerException if the item is null
     */
    public void push(T item) {
        throw new UnsupportedOperationException("TODO: write WorkDeque.push");
    }

    /**
     * Takes the newest item. For the owner only. Once it has returned null, the deque refers to no former item.
     *
     * @return null if there is none
     */
    public @Nullable T pop() {
        throw new UnsupportedOperationException("TODO: write WorkDeque.pop");
    }

    /**
     * Takes the oldest item.
     *
     * @return null only if there is none, never because another thread got in the way
     */
    public @Nullable T steal() {
        throw new UnsupportedOperationException("TODO: write WorkDeque.steal");
    }

    /** Whether there was no item to take at some moment during the call. */
    public boolean isEmpty() {
        throw new UnsupportedOperationException("TODO: write WorkDeque.isEmpty");
    }
}
