package poolkatas.samples;

import java.util.concurrent.locks.LockSupport;

/** Lets one thread wait for another, on nothing but LockSupport. */
public final class Gate {

    private volatile boolean open;
    private volatile Thread waiter;

    public void open() {
        open = true;
        LockSupport.unpark(waiter);
    }

    public boolean isOpen() {
        return open;
    }

    public void await() {
        waiter = Thread.currentThread();
        while (!open) {
            LockSupport.park(this);
        }
    }

    public void awaitButRegisterLate() {
        for (int spins = 0; spins < 500 && !open; spins++) {
            Thread.onSpinWait();
        }
        while (!open) {
            waiter = Thread.currentThread();
            LockSupport.park(this);
        }
    }

    public void awaitButParkOnce() {
        waiter = Thread.currentThread();
        if (!open) {
            LockSupport.park(this);
        }
    }
}
