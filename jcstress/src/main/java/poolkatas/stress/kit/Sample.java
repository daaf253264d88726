package poolkatas.stress.kit;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import poolkatas.course.Origin;

/** One run of a race, on fresh objects. Every stress test extends it, so every fork is checked and watched. */
public abstract class Sample {

    /** The system property that lists, with commas, the classes whose {@link Origin} a fork checks. */
    public static final String CLASSES_PROPERTY = "kata.classes";

    private static final int SPINS_BEFORE_YIELDING = 200;
    private static final long LONGEST_WAIT_NANOS = MILLISECONDS.toNanos(100);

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
        Watchdog.watchActor();
        arrivals.incrementAndGet();
        long start = System.nanoTime();
        // Meeting only makes a collision likelier. Giving up is harmless, and the other actor may have died.
        for (int spins = 0; arrivals.get() < 2 && System.nanoTime() - start < LONGEST_WAIT_NANOS; spins++) {
            if (spins < SPINS_BEFORE_YIELDING) {
                Thread.onSpinWait();
            } else {
                Thread.yield();
            }
        }
        Jitter.pause();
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
