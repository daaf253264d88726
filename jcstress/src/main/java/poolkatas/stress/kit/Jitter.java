package poolkatas.stress.kit;

import java.util.concurrent.ThreadLocalRandom;

/**
 * Shifts one thread against another by a random amount, so that over many samples each step meets every other. Each
 * order of magnitude is as likely as the next, because a race may need nanoseconds or microseconds.
 */
public final class Jitter {

    private Jitter() {}

    /** Spins for up to a few microseconds: as long as a few calls take. */
    public static void pause() {
        spin(8);
    }

    /** Spins for up to a few hundred microseconds: as long as it takes a thread to fall asleep or to wake. */
    public static void longPause() {
        spin(14);
    }

    private static void spin(int scales) {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        for (int spins = random.nextInt(1 << random.nextInt(scales)); spins > 0; spins--) {
            Thread.onSpinWait();
        }
    }
}
