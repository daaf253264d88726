package poolkatas.jmh.work;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A fixed amount of hashing. A loop that watched the clock instead would count the time it spent off the processor as
 * work done, and a hundred threads on two cores would seem to compute fifty times as fast as two.
 */
public record Computation(long rounds) implements Job {

    private static final long ROUNDS_PER_MICRO_ON_A_RECENT_CORE = 850;
    private static final Computation YARDSTICK = aboutMicros(500);
    private static final int CALIBRATION_RUNS = 300;

    /** The same work on every machine and in every JVM, so its time is only roughly the one named. */
    public static Computation aboutMicros(long micros) {
        return new Computation(micros * ROUNDS_PER_MICRO_ON_A_RECENT_CORE);
    }

    /** As much work as one undisturbed core of this machine does in the given time. */
    public static Computation lasting(Duration time) {
        // Interpretation and other processes can only slow a run down, so the fastest is the true one.
        long fastest = Long.MAX_VALUE;
        for (int run = 0; run < CALIBRATION_RUNS; run++) {
            long start = System.nanoTime();
            YARDSTICK.run();
            fastest = Math.min(fastest, System.nanoTime() - start);
        }
        return new Computation(Math.round((double) YARDSTICK.rounds * time.toNanos() / fastest));
    }

    @Override
    public void run() {
        long hash = ThreadLocalRandom.current().nextLong() | 1;
        for (long round = 0; round < rounds; round++) {
            hash *= 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 29;
        }
        // Each round is one-to-one and keeps zero at zero, so this never throws. The JIT compiler cannot know that,
        // and so cannot drop the loop.
        if (hash == 0) {
            throw new AssertionError("A hash of an odd number came out as zero");
        }
    }
}
