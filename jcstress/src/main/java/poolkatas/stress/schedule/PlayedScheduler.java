package poolkatas.stress.schedule;

import poolkatas.schedule.ScheduledPool;
import poolkatas.stress.kit.Jitter;
import poolkatas.stress.kit.PlayedThreads;
import poolkatas.stress.kit.QuickAbortPolicy;

/** A scheduler of one worker, which the test plays. Its answer to "am I shut down?" gets time to go out of date. */
final class PlayedScheduler extends ScheduledPool {

    private final PlayedThreads workers;

    PlayedScheduler() {
        this(new PlayedThreads());
    }

    private PlayedScheduler(PlayedThreads workers) {
        super(1, workers, new QuickAbortPolicy());
        this.workers = workers;
    }

    @Override
    public boolean isShutdown() {
        boolean seen = super.isShutdown();
        Jitter.pause();
        return seen;
    }

    /** Plays the workers that are left after a shutdown, and says how the pool ended. */
    String finish() {
        // A worker would wait for a timer that was left behind, and no interrupt would get it out.
        return getQueue().isEmpty() ? workers.finish(this) : "still queued";
    }
}
