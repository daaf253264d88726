package poolkatas.fast;

import org.jspecify.annotations.Nullable;

/** How one worker finds its next task: it looks, spins for a moment if that has been paying, and then sleeps. */
final class Search {

    // Together a few microseconds, about what it costs to sleep and be woken.
    private static final int LOOKS = 16;
    private static final int PAUSES_BETWEEN_LOOKS = 16;

    private static final int MOST_SPINS_SKIPPED = 127;

    private final TaskRing ring;
    private final IdleWorkers idle;
    private final IdleWorkers.Bed bed = new IdleWorkers.Bed();
    private int penalty;
    private int spinsToSkip;

    /** Must be made on the worker's own thread. */
    Search(TaskRing ring, IdleWorkers idle) {
        this.ring = ring;
        this.idle = idle;
    }

    /** Waits for a task. Null means that the ring is closed and empty. */
    @Nullable
    Runnable nextTask() {
        Runnable task = ring.poll();
        return task != null ? task : search();
    }

    // A worker spins whether or not it is the searcher. Often the searcher has been woken but has no core yet, and
    // while that lasts this one can serve task after task without anyone being woken.
    @SuppressWarnings("ThreadPriorityCheck") // The yield is a courtesy; the loop is right without it.
    private @Nullable Runnable search() {
        boolean isSearcher = idle.tryStartSearching();
        while (true) {
            Runnable task = spin();
            if (task == null) {
                // A producer that shares our core cannot go on while we spin. If we slept now, it would wake us, and
                // lose the core to us, once for every task.
                Thread.yield();
                task = ring.poll();
            }
            // In this order: a ring that is closed and then found empty stays empty.
            if (task != null || (ring.isClosed() && ring.isEmpty())) {
                if (isSearcher) {
                    // Our task may block for ever. Submitters who saw us searching woke nobody, so we pass that on.
                    idle.stopSearching();
                    handOver();
                }
                return task;
            }
            // Not empty, yet nothing to poll: a producer is between claiming and storing, so go round again.
            if (ring.isEmpty()) {
                sleep(isSearcher);
                isSearcher = true;
            }
        }
    }

    // Each spin that finds nothing doubles the number that are skipped, so a light load costs no CPU for nothing.
    private @Nullable Runnable spin() {
        Runnable task = ring.poll();
        if (task != null) {
            return task;
        }
        if (spinsToSkip > 0) {
            spinsToSkip--;
            return null;
        }
        for (int look = 0; look < LOOKS; look++) {
            // Every look takes a cache line from the producer. Left in peace, it stores a run of tasks in one go.
            for (int pause = 0; pause < PAUSES_BETWEEN_LOOKS; pause++) {
                Thread.onSpinWait();
            }
            task = ring.poll();
            if (task != null) {
                penalty = 0;
                return task;
            }
        }
        penalty = Math.min(2 * penalty + 1, MOST_SPINS_SKIPPED);
        spinsToSkip = penalty;
        return null;
    }

    private void sleep(boolean isSearcher) {
        if (isSearcher) {
            idle.stopSearching();
        }
        idle.lieDown(bed);
        // A task or a shutdown that came just before we lay down found nobody to wake. This may well wake ourselves.
        handOver();
        idle.sleep(bed);
    }

    private void handOver() {
        if (!ring.isEmpty() || ring.isClosed()) {
            idle.ensureSearcher();
        }
    }
}
