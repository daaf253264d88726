package poolkatas.queue;

import java.util.concurrent.SynchronousQueue;

/** The JDK's queue under our name. */
public class HandoffQueue<E> extends SynchronousQueue<E> {

    private static final long serialVersionUID = 1L;
}
