package poolkatas.testkit.race.runtime;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.SplittableRandom;
import java.util.concurrent.ThreadLocalRandom;

/** Stands in for clocks and chance, which would differ from run to run, and for printing, which would repeat. */
public final class SystemHooks {

    private static final Instant START = Instant.parse("2001-01-01T00:00:00Z");
    private static final PrintStream NOWHERE =
            new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);

    private SystemHooks() {}

    public static long nanoTime() {
        Strand me = Strand.current();
        long now = me.execution.clock.read();
        return me.inCondition && me.spurious == Strand.Spurious.WOKEN ? now + Clock.AGES : now;
    }

    public static long currentTimeMillis() {
        return now().toEpochMilli();
    }

    public static Instant now() {
        return START.plusNanos(nanoTime()).plusNanos(Strand.current().execution.clock.wallShift);
    }

    public static int nextInt(ThreadLocalRandom real) {
        return chance().nextInt();
    }

    public static int nextInt(ThreadLocalRandom real, int bound) {
        return chance().nextInt(bound);
    }

    public static int nextInt(ThreadLocalRandom real, int origin, int bound) {
        return chance().nextInt(origin, bound);
    }

    public static boolean nextBoolean(ThreadLocalRandom real) {
        return chance().nextBoolean();
    }

    public static int nextSecondarySeed() {
        return chance().nextInt();
    }

    public static double random() {
        return chance().nextDouble();
    }

    private static SplittableRandom chance() {
        return new SplittableRandom(Strand.current().execution.nextRandomSeed());
    }

    public static PrintStream out() {
        return isReplay() ? System.out : NOWHERE;
    }

    public static PrintStream err() {
        return isReplay() ? System.err : NOWHERE;
    }

    public static void printStackTrace(Throwable thrown) {
        if (isReplay()) {
            thrown.printStackTrace(err());
        }
    }

    private static boolean isReplay() {
        return Strand.current().execution.mode == Execution.Mode.REPLAYED;
    }
}
