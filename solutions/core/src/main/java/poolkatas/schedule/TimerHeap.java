package poolkatas.schedule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.RunnableScheduledFuture;
import org.jspecify.annotations.Nullable;

/**
 * Timers in the order of their {@code compareTo}, due or not. It is not thread-safe.
 *
 * <p>Unlike {@link java.util.PriorityQueue} it removes any {@link ScheduledTask} in logarithmic time, because each of
 * those remembers its place. Most timers are time-outs, and most time-outs are cancelled. A timer of another class, as
 * {@code decorateTask} may return, has to be searched for.
 */
final class TimerHeap {

    static final int ABSENT = -1;

    private RunnableScheduledFuture<?>[] timers = new RunnableScheduledFuture<?>[16];
    private int size;

    int size() {
        return size;
    }

    /** The timer that is due first, or null if there is none. */
    @Nullable
    RunnableScheduledFuture<?> first() {
        return size == 0 ? null : timers[0];
    }

    void add(RunnableScheduledFuture<?> timer) {
        // Compare before changing anything, so that a compareTo that throws leaves the heap whole.
        int place = placeAbove(size, timer);
        if (size == timers.length) {
            timers = Arrays.copyOf(timers, 2 * size);
        }
        raise(timer, size++, place);
    }

    /** Removes and returns the first timer. There must be one. */
    RunnableScheduledFuture<?> removeFirst() {
        return removeAt(0);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The future is the timer that was removed, not a result.
    boolean remove(@Nullable Object timer) {
        int index = timer instanceof ScheduledTask<?> task ? indexOf(task) : view().indexOf(timer);
        if (index != ABSENT) {
            removeAt(index);
        }
        return index != ABSENT;
    }

    /** A copy, in no particular order. */
    List<Runnable> toList() {
        return new ArrayList<>(view());
    }

    private List<RunnableScheduledFuture<?>> view() {
        return Arrays.asList(timers).subList(0, size);
    }

    // The task may belong to another pool, and its index to that pool's heap.
    @SuppressWarnings("ReferenceEquality")
    private int indexOf(ScheduledTask<?> task) {
        int index = task.heapIndex;
        return index != ABSENT && index < size && timers[index] == task ? index : ABSENT;
    }

    private RunnableScheduledFuture<?> removeAt(int index) {
        RunnableScheduledFuture<?> removed = timers[index];
        RunnableScheduledFuture<?> last = timers[--size];
        timers[size] = null;
        // The last timer fills the gap. It comes from another branch, so it may belong above the gap or below it.
        if (index < size) {
            int place = placeAbove(index, last);
            if (place < index) {
                raise(last, index, place);
            } else {
                sink(last, index);
            }
        }
        noteIndex(removed, ABSENT);
        return removed;
    }

    private int placeAbove(int gap, RunnableScheduledFuture<?> timer) {
        int place = gap;
        while (place > 0 && timer.compareTo(timers[parent(place)]) < 0) {
            place = parent(place);
        }
        return place;
    }

    private void raise(RunnableScheduledFuture<?> timer, int from, int place) {
        for (int gap = from; gap > place; gap = parent(gap)) {
            put(gap, timers[parent(gap)]);
        }
        put(place, timer);
    }

    private void sink(RunnableScheduledFuture<?> timer, int from) {
        int gap = from;
        while (gap < size / 2) {
            int child = 2 * gap + 1;
            if (child + 1 < size && timers[child + 1].compareTo(timers[child]) < 0) {
                child++;
            }
            if (timer.compareTo(timers[child]) <= 0) {
                break;
            }
            put(gap, timers[child]);
            gap = child;
        }
        put(gap, timer);
    }

    private void put(int index, RunnableScheduledFuture<?> timer) {
        timers[index] = timer;
        noteIndex(timer, index);
    }

    private static void noteIndex(RunnableScheduledFuture<?> timer, int index) {
        if (timer instanceof ScheduledTask<?> task) {
            task.heapIndex = index;
        }
    }

    private static int parent(int index) {
        return (index - 1) / 2;
    }
}
