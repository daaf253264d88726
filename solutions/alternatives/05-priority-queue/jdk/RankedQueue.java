package poolkatas.queue;

import java.util.Comparator;
import java.util.concurrent.PriorityBlockingQueue;

/** The JDK's queue under our name. */
public class RankedQueue<E> extends PriorityBlockingQueue<E> {

    private static final long serialVersionUID = 1L;

    public RankedQueue() {}

    public RankedQueue(int initialCapacity) {
        super(initialCapacity);
    }

    public RankedQueue(int initialCapacity, Comparator<? super E> comparator) {
        super(initialCapacity, comparator);
    }
}
