package poolkatas.testkit.race.runtime;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A real thread, which plays one {@link Strand} after another. Starting a thread would cost more than a whole run. */
final class Carrier extends Thread {

    private final Carriers owner;
    private volatile @Nullable Runnable job;

    /** The strand now being played. Only this thread uses the field. */
    @Nullable
    Strand strand;

    Carrier(Carriers owner) {
        super("race-carrier");
        this.owner = owner;
        setDaemon(true);
    }

    void give(Runnable next) {
        job = next;
        LockSupport.unpark(this);
    }

    @Override
    public void run() {
        while (true) {
            Runnable next = job;
            if (next != null) {
                job = null;
                next.run();
                strand = null;
                owner.takeBack(this);
            } else if (owner.isClosed()) {
                return;
            } else {
                rest();
            }
        }
    }

    static void rest() {
        LockSupport.park();
        // A library that was not rewritten may have set the real flag, and then park() would never wait again.
        Thread.interrupted();
    }
}
