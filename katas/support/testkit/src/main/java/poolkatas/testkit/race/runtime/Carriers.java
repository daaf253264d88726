package poolkatas.testkit.race.runtime;

import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;

/** The real threads of one race test. */
public final class Carriers implements Executor {

    private static final long UNWIND_MILLIS = 1000;

    private final List<Carrier> all = new CopyOnWriteArrayList<>();
    private final Deque<Carrier> idle = new ConcurrentLinkedDeque<>();
    private volatile boolean closed;

    @Override
    public void execute(Runnable job) {
        take().give(job);
    }

    Carrier take() {
        Carrier carrier = idle.pollFirst();
        if (carrier == null) {
            carrier = new Carrier(this);
            all.add(carrier);
            carrier.start();
        }
        return carrier;
    }

    void takeBack(Carrier carrier) {
        idle.addFirst(carrier);
    }

    boolean isClosed() {
        return closed;
    }

    /** Ends the threads. One that is stuck in code that was not rewritten is left behind, as a daemon. */
    public void close() throws InterruptedException {
        closed = true;
        all.forEach(LockSupport::unpark);
        for (Carrier carrier : all) {
            carrier.join(UNWIND_MILLIS);
        }
    }
}
