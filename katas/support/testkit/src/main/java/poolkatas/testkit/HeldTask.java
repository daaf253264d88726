package poolkatas.testkit;

import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;

/** A task that keeps its thread until the test releases it, which lets a test stage any state of a pool. */
public final class HeldTask extends Task {

    private final CountDownLatch released = new CountDownLatch(1);
    private final boolean endsOnInterrupt;

    HeldTask(String name, Consumer<Task> onStart, boolean endsOnInterrupt, Runnable afterRelease) {
        super(name, onStart, afterRelease);
        this.endsOnInterrupt = endsOnInterrupt;
    }

    public void release() {
        released.countDown();
    }

    /** Releases the task and waits until it has finished. */
    public void finish() {
        release();
        awaitFinished();
    }

    @Override
    void work() {
        while (true) {
            try {
                released.await();
                super.work();
                return;
            } catch (InterruptedException e) {
                noteInterrupt();
                if (endsOnInterrupt) {
                    return;
                }
            }
        }
    }
}
