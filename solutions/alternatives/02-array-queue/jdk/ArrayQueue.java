package poolkatas.queue;

import java.util.concurrent.ArrayBlockingQueue;

/** The JDK's queue under our name. */
public class ArrayQueue<E> extends ArrayBlockingQueue<E> {

    private static final long serialVersionUID = 1L;

    public ArrayQueue(int capacity) {
        super(capacity);
    }
}
