package poolkatas.stealing;

import java.util.ArrayDeque;
import java.util.Deque;

/** A plain deque behind a monitor. */
public final class WorkDeque<T> {

    private final Deque<T> items = new ArrayDeque<>();

    public synchronized void push(T item) {
        items.addLast(item);
    }

    public synchronized T pop() {
        return items.pollLast();
    }

    public synchronized T steal() {
        return items.pollFirst();
    }

    public synchronized boolean isEmpty() {
        return items.isEmpty();
    }
}
