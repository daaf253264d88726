package poolkatas.testkit.race.runtime;

import java.util.function.BooleanSupplier;

/** The interruptible, timed wait behind sleep, join and Object.wait. */
final class Waits {

    private Waits() {}

    static void until(Strand me, BooleanSupplier done, long nanos) throws InterruptedException {
        Clock clock = me.execution.clock;
        long start = clock.now();
        while (!done.getAsBoolean()) {
            throwIfInterrupted();
            long left = nanos == Clock.FOREVER ? nanos : nanos - (clock.now() - start);
            if (left <= 0) {
                return;
            }
            me.execution.turns.block(me, Strand.State.WAITING, left);
        }
    }

    static void throwIfInterrupted() throws InterruptedException {
        if (ThreadHooks.interrupted()) {
            throw new InterruptedException();
        }
    }

    /** Whether the schedule ends the wait that the caller is about to begin, at once and for no reason. */
    static boolean endsSpuriously(Strand me) {
        if (me.spurious != Strand.Spurious.AT_ONCE) {
            return false;
        }
        wakeSpuriously(me);
        return true;
    }

    static void wakeSpuriously(Strand strand) {
        strand.execution.trace.twist(strand, "wakes spuriously");
        strand.spurious = Strand.Spurious.WOKEN;
        strand.wake();
    }

    static long toNanos(long millis, int nanos) {
        if (millis < 0 || nanos < 0 || nanos > 999_999) {
            throw new IllegalArgumentException("timeout value is negative or out of range");
        }
        return millis >= Clock.FOREVER / 1_000_000 ? Clock.FOREVER : millis * 1_000_000 + nanos;
    }

    /** To wait and join, no time at all means no limit. */
    static long toLimit(long millis, int nanos) {
        return millis == 0 && nanos == 0 ? Clock.FOREVER : toNanos(millis, nanos);
    }
}
