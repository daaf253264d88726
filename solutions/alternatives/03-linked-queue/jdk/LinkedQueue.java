package poolkatas.queue;

import java.util.concurrent.LinkedBlockingQueue;

/** The JDK's queue under our name. */
public class LinkedQueue<E> extends LinkedBlockingQueue<E> {

    private static final long serialVersionUID = 1L;

    public LinkedQueue() {}

    public LinkedQueue(int capacity) {
        super(capacity);
    }
}
