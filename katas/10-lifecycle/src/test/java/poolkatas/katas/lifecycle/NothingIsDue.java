package poolkatas.katas.lifecycle;

import java.util.Collection;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Behaves as a delay queue does while none of its tasks is due: it holds them, and gives none out. */
final class NothingIsDue extends LinkedBlockingQueue<Runnable> {

    private final BlockingQueue<Runnable> due = new LinkedBlockingQueue<>();

    @Override
    public Runnable take() throws InterruptedException {
        return due.take();
    }

    @Override
    public Runnable poll(long timeout, TimeUnit unit) throws InterruptedException {
        return due.poll(timeout, unit);
    }

    @Override
    public Runnable poll() {
        return due.poll();
    }

    @Override
    public int drainTo(Collection<? super Runnable> target, int maxElements) {
        return due.drainTo(target, maxElements);
    }
}
