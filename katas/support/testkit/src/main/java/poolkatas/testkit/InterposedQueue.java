package poolkatas.testkit;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** An unbounded queue that does, in the middle of a call, what another thread could do at that moment. */
@SuppressWarnings("serial") // It is never serialized.
public final class InterposedQueue extends LinkedBlockingQueue<Runnable> {

    private final AtomicReference<@Nullable Runnable> beforeOffer = new AtomicReference<>();
    private final AtomicReference<@Nullable Runnable> afterOffer = new AtomicReference<>();
    private final AtomicReference<@Nullable Runnable> afterTimeOut = new AtomicReference<>();

    public void beforeNextOffer(Runnable action) {
        beforeOffer.set(action);
    }

    public void afterNextOffer(Runnable action) {
        afterOffer.set(action);
    }

    /** The action runs when a timed poll has given up, before it returns null. */
    public void afterNextTimeOut(Runnable action) {
        afterTimeOut.set(action);
    }

    @Override
    public boolean offer(Runnable task) {
        runOnce(beforeOffer);
        boolean accepted = super.offer(task);
        runOnce(afterOffer);
        return accepted;
    }

    @Override
    public @Nullable Runnable poll(long timeout, TimeUnit unit) throws InterruptedException {
        Runnable task = super.poll(timeout, unit);
        if (task == null) {
            runOnce(afterTimeOut);
        }
        return task;
    }

    private static void runOnce(AtomicReference<@Nullable Runnable> slot) {
        Runnable action = slot.getAndSet(null);
        if (action != null) {
            action.run();
        }
    }
}
