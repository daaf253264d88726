package poolkatas.testkit.contract;

import java.util.concurrent.LinkedBlockingQueue;

/** Gives a waiting task to an interrupted taker, and leaves the flag set. {@code BlockingQueue} allows that. */
@SuppressWarnings("serial")
final class HeedlessQueue extends LinkedBlockingQueue<Runnable> {

    @Override
    public Runnable take() throws InterruptedException {
        Runnable waiting = poll();
        return waiting != null ? waiting : super.take();
    }
}
