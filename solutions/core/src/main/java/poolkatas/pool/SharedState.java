package poolkatas.pool;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.AtomicReference;

/** What the parts of one pool share. Any thread may change any of it between two of your reads. */
interface SharedState {

    /** The run state and the worker count. Change it only with compare-and-set, or a method built on that. */
    AtomicReference<Status> status();

    /** The sizes and the time-out now in force. */
    Limits limits();

    /** The tasks that wait for a worker. */
    BlockingQueue<Runnable> queue();
}
