package poolkatas.stress.kit;

import java.util.concurrent.ThreadLocalRandom;

/** Shifts one thread against another by a random amount, so that over many samples each step meets every other. */
public final class Jitter {

    private static final int SCALES = 8;

    private Jitter() {}

    /** Spins for up to a few microseconds. Each order of magnitude is as likely as the next, since windows vary so. */
    public static void pause() {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        for (int spins = random.nextInt(1 << random.nextInt(SCALES)); spins > 0; spins--) {
            Thread.onSpinWait();
        }
    }
}
