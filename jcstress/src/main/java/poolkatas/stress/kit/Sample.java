package poolkatas.stress.kit;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import poolkatas.course.Origin;

/** One run of a race, on fresh objects. Every stress test extends it, so every fork is checked and watched. */
public abstract class Sample {

    /** The system property that lists, with commas, the classes whose {@link Origin} a fork checks. */
    public static final String CLASSES_PROPERTY = "kata.classes";

    private static final int SPINS_BEFORE_YIELDING = 200;

    static {
        checkOrigin();
    }

    private final AtomicInteger arrivals = new AtomicInteger();

    protected Sample() {
        Watchdog.noteProgress();
    }

    /**
     * Waits for the other actor, then dawdles for a moment. jcstress lets its actors run through a batch of samples
     * freely, so one with less to do would soon be far ahead, and the two would never meet.
     */
    protected final void lineUp() {
        lineUpAfter(() -> {});
    }

    /** Does what only this actor may do, or what starts threads, and then lines up. The other actor sees it done. */
    protected final void lineUpAfter(Runnable preparation) {
        Watchdog.watchActor();
        preparation.run();
        arrivals.incrementAndGet();
        spinUntil(() -> arrivals.get() >= 2);
        Jitter.pause();
    }

    /** Waits for the other actor without sleeping, and without touching the interrupt flag. */
    @SuppressWarnings("ThreadPriorityCheck") // The yield is a courtesy to a thread that needs this core.
    protected static void spinUntil(BooleanSupplier condition) {
        for (long spins = 0; !condition.getAsBoolean(); spins++) {
            if (spins < SPINS_BEFORE_YIELDING) {
                Thread.onSpinWait();
            } else {
                Thread.yield();
            }
        }
    }

    /**
     * For a termination test. jcstress records that a step threw, but not what, and the outcome would blame the wrong
     * thing.
     */
    protected static void loudly(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException e) {
            Abort.crashed(Thread.currentThread(), e);
        }
    }

    private static void checkOrigin() {
        String classes = System.getProperty(CLASSES_PROPERTY);
        if (classes != null) {
            Origin.requested().check(Sample.class.getClassLoader(), List.of(classes.split(",", -1)));
        } else if (System.getProperty(Origin.PROPERTY) != null) {
            throw new IllegalStateException("-D" + Origin.PROPERTY + " needs -D" + CLASSES_PROPERTY + " beside it.");
        }
        // With neither, this is the plain jar, which holds the reference and no overlay.
    }
}
