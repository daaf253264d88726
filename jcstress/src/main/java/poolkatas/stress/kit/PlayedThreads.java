package poolkatas.stress.kit;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A thread factory whose threads never start. An actor or the arbiter plays them instead, by running their work on its
 * own thread. That is many times cheaper than a real thread, and puts the worker on a core when the race needs it.
 *
 * <p>It suits only a pool that asks nothing of its threads but to start and to be interrupted.
 */
public final class PlayedThreads implements ThreadFactory {

    private final Queue<Part> unplayed = new ConcurrentLinkedQueue<>();
    private final AtomicInteger started = new AtomicInteger();
    private volatile boolean stuck;

    @Override
    public Thread newThread(Runnable work) {
        return new Part(work);
    }

    /** How many threads the pool has started so far. */
    public int started() {
        return started.get();
    }

    /** Whether a worker slept until the watchdog woke it. */
    public boolean gotStuck() {
        return stuck;
    }

    /** Plays the next worker to its end, and says whether there was one. */
    public boolean playOne() {
        Part part = unplayed.poll();
        if (part != null && !Watchdog.finishes(part::play)) {
            stuck = true;
        }
        return part != null;
    }

    /** Plays one worker after another, those that they start included. */
    public void playAll() {
        while (playOne()) {
            // Each is over before the next begins.
        }
    }

    /** Plays the workers of a pool that is shut down, and returns "terminated", "not terminated" or "worker stuck". */
    public String finish(ExecutorService pool) {
        playAll();
        if (stuck) {
            return "worker stuck";
        }
        return pool.isTerminated() ? "terminated" : "not terminated";
    }

    private final class Part extends Thread {

        private final Runnable work;
        private final Object lock = new Object();
        private @Nullable Thread player;
        private boolean interruptPending;

        Part(Runnable work) {
            super("played worker");
            this.work = work;
        }

        @Override
        public synchronized void start() {
            started.incrementAndGet();
            unplayed.add(this);
        }

        @Override
        public void interrupt() {
            synchronized (lock) {
                if (player == null) {
                    interruptPending = true;
                } else {
                    player.interrupt();
                }
            }
        }

        void play() {
            synchronized (lock) {
                player = Thread.currentThread();
                if (interruptPending) {
                    player.interrupt();
                }
            }
            try {
                work.run();
            } finally {
                synchronized (lock) {
                    player = null;
                }
                // The flag belongs to the worker, and goes with it.
                Thread.interrupted();
            }
        }
    }
}
