package poolkatas.stress.kit;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.openjdk.jcstress.infra.runners.AbstractThread;

/**
 * Turns a hang into an outcome. Left alone, jcstress waits 30 seconds for an actor that is stuck, or for ever if that
 * happens while it is still sizing the test, and does not say where the actor stood.
 *
 * <p>Time is counted in this thread's own naps, so a pause of the whole JVM is held against nobody.
 */
public final class Watchdog {

    /** A call that may block. */
    @FunctionalInterface
    public interface Blocking {
        void run() throws InterruptedException;
    }

    /** A call that may block, and says in words how it went. */
    @FunctionalInterface
    public interface Waiting {
        @Nullable
        String get() throws InterruptedException;
    }

    private static final long TICK_NANOS = MILLISECONDS.toNanos(10);
    private static final int PATIENCE_TICKS = 200;
    private static final int TICKS_AFTER_A_HANG = 2;
    private static final int HOPELESS_TICKS = 500;

    private static final Set<Watch> WATCHES = ConcurrentHashMap.newKeySet();
    private static final Set<AbstractThread> ACTORS = ConcurrentHashMap.newKeySet();
    private static volatile boolean progress;

    static {
        Thread.ofPlatform().name("watchdog").daemon().start(Watchdog::patrol);
    }

    private Watchdog() {}

    /**
     * Makes a call that should take microseconds, and interrupts it if it sleeps for two seconds.
     *
     * @return false if it had to be interrupted. The test must make a forbidden outcome of that.
     */
    public static boolean finishes(Blocking call) {
        watchActor();
        Watch watch = new Watch();
        WATCHES.add(watch);
        try {
            call.run();
        } catch (InterruptedException e) {
            if (watch.end()) {
                throw new IllegalStateException("The call was interrupted, but not by the test", e);
            }
        } finally {
            WATCHES.remove(watch);
        }
        return watch.end();
    }

    /** The same, for a call that has an outcome: returns that, or "stuck" if the call had to be interrupted. */
    public static String outcomeOf(Waiting call) {
        String[] outcome = new String[1];
        return finishes(() -> outcome[0] = call.get()) ? String.valueOf(outcome[0]) : "stuck";
    }

    /** The same, for the actor of a termination test, which can report only by throwing. */
    public static void mustFinish(Blocking call) {
        boolean[] finished = new boolean[1];
        Sample.loudly(() -> finished[0] = finishes(call));
        if (!finished[0]) {
            throw new IllegalStateException("The call did not return");
        }
    }

    static void noteProgress() {
        // Read first: a write on every sample would have the actors fight over this cache line.
        if (!progress) {
            progress = true;
        }
    }

    /** Has an exception from the calling actor reported at once. Lining up and watched calls do this themselves. */
    public static void watchActor() {
        noteProgress();
        if (Thread.currentThread() instanceof AbstractThread actor && !ACTORS.contains(actor)) {
            ACTORS.add(actor);
        }
    }

    private static void patrol() {
        int patience = PATIENCE_TICKS;
        int idleTicks = 0;
        while (idleTicks < HOPELESS_TICKS) {
            LockSupport.parkNanos(TICK_NANOS);
            for (Watch watch : WATCHES) {
                if (watch.interruptAfter(patience)) {
                    // This fork has failed. Two more seconds for each further hang would only delay the news.
                    patience = TICKS_AFTER_A_HANG;
                }
            }
            checkActors();
            idleTicks = progress ? 0 : idleTicks + 1;
            progress = false;
        }
        Abort.hung();
    }

    // If one actor throws, the other may wait for it for ever, and jcstress would never get to report the exception.
    private static void checkActors() {
        for (AbstractThread actor : List.copyOf(ACTORS)) {
            if (!actor.isAlive()) {
                ACTORS.remove(actor);
                if (actor.throwable() != null) {
                    Abort.crashed(actor, actor.throwable());
                }
            }
        }
    }

    private static final class Watch {

        private final Thread caller = Thread.currentThread();
        private int ticks;
        private boolean ended;
        private boolean interrupted;

        synchronized boolean interruptAfter(int patience) {
            // A thread that could run may just be short of a core. If it spins for good, the fork ends as hung.
            // We interrupt again and again, because a worker takes an interrupt as a cue to look round, and may sleep
            // on.
            if (!ended && caller.getState() != Thread.State.RUNNABLE && ++ticks > patience) {
                ticks = 0;
                interrupted = true;
                caller.interrupt();
            }
            return interrupted;
        }

        /** Returns whether the call ended by itself. Our interrupt must not reach the caller's next sample. */
        synchronized boolean end() {
            ended = true;
            if (interrupted) {
                Thread.interrupted();
            }
            return !interrupted;
        }
    }
}
