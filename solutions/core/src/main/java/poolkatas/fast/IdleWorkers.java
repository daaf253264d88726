package poolkatas.fast;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;

/**
 * The workers that have no task. At most one of them, the searcher, has the duty to watch the queue; the rest may
 * sleep.
 *
 * <p>While there is a searcher nobody needs waking, which saves a system call for each task. In return, everyone keeps
 * one rule: after adding a task, ceasing to search or lying down, look at the queue and {@link #ensureSearcher} if it
 * holds work. Each writes first and looks second, so of any two at least one sees the other.
 */
final class IdleWorkers {

    /** One worker's place among the sleepers. */
    static final class Bed {
        private final Thread thread = Thread.currentThread();
        private volatile boolean asleep;
    }

    private final AtomicBoolean hasSearcher = new AtomicBoolean();

    // Last in, first woken: that worker's caches are the warmest, and the rest sleep undisturbed. Guarded by this.
    private final Deque<Bed> sleepers = new ArrayDeque<>();
    private volatile boolean hasSleepers;

    /** Wakes a sleeper and makes it the searcher, unless there is a searcher already. */
    void ensureSearcher() {
        if (hasSleepers && !hasSearcher.get()) {
            wakeOne();
        }
    }

    /** Makes the caller the searcher, unless there is one. */
    boolean tryStartSearching() {
        return !hasSearcher.get() && hasSearcher.compareAndSet(false, true);
    }

    void stopSearching() {
        hasSearcher.set(false);
    }

    /** Joins the sleepers, but does not sleep yet: the caller must look at the queue once more. */
    synchronized void lieDown(Bed bed) {
        bed.asleep = true;
        sleepers.push(bed);
        hasSleepers = true;
    }

    /** Returns when the caller has been made the searcher. */
    void sleep(Bed bed) {
        while (bed.asleep) {
            LockSupport.park(this);
            // With the flag set, park would return at once, for ever. A stop is announced by other means.
            Thread.interrupted();
        }
    }

    private void wakeOne() {
        Bed bed;
        synchronized (this) {
            // It counts as the searcher from now, not from when it runs, or a burst would wake everyone meanwhile.
            if (sleepers.isEmpty() || !tryStartSearching()) {
                return;
            }
            bed = sleepers.pop();
            hasSleepers = !sleepers.isEmpty();
        }
        bed.asleep = false;
        LockSupport.unpark(bed.thread);
    }
}
