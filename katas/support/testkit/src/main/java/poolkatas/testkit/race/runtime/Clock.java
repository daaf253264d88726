package poolkatas.testkit.race.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Virtual time. It stands almost still while any strand can run, and jumps when the scenario or a stand-still asks. */
final class Clock {

    static final long FOREVER = Long.MAX_VALUE;

    /** Longer than any scenario, and safe to add to a reading. */
    static final long AGES = FOREVER / 4;

    /** Code that polls wakes within this time. A keep-alive or a test's time-out is longer. */
    static final long POLLING_PERIOD = TimeUnit.MILLISECONDS.toNanos(1050);

    private static final long POLLING_HORIZON = TimeUnit.MILLISECONDS.toNanos(1100);
    private static final long HANG_HORIZON = TimeUnit.DAYS.toNanos(2);
    private static final int PUNCTUAL_TIME_OUTS = 2;

    // Each reading is later than the last, or a loop that spins until a deadline would never end.
    private static final long TICK = TimeUnit.MICROSECONDS.toNanos(1);

    private final Execution execution;
    private final List<Strand> waitingForUse = new ArrayList<>();
    private long now;
    private long lastNews;
    private boolean used;
    private boolean polled;

    /** How far the time of day has been set forward. */
    long wallShift;

    int expiredWaits;

    Clock(Execution execution) {
        this.execution = execution;
    }

    long now() {
        return now;
    }

    long read() {
        markUsed();
        now += TICK;
        return now;
    }

    void timedWaitBegins(long nanos) {
        polled |= nanos < POLLING_PERIOD;
        markUsed();
    }

    boolean somebodyPolls() {
        return polled;
    }

    private void markUsed() {
        used = true;
        releaseTime();
    }

    /** Lets time pass where it was held back, and returns whether it was. */
    boolean releaseTime() {
        if (waitingForUse.isEmpty()) {
            return false;
        }
        waitingForUse.forEach(Strand::wake);
        waitingForUse.clear();
        return true;
    }

    /** Moves time on, but not before somebody has looked at the clock: until then nobody could tell. */
    void pass(Strand me, long nanos, String note) {
        if (!used) {
            waitingForUse.add(me);
            execution.turns.await(me, Strand.State.RESTING, FOREVER);
            execution.steps.woke(me);
        }
        execution.trace.note(me, note);
        advance(nanos);
    }

    void advance(long nanos) {
        now += nanos;
        for (Strand strand : execution.strands) {
            if (strand.waitNanos <= now - strand.waitStart) {
                expire(strand);
            }
        }
    }

    /** Somebody did something new, so every strand that polls or spins deserves another look. */
    void news() {
        lastNews = now;
        for (Strand strand : execution.strands) {
            strand.laps = 0;
            strand.timeOuts = 0;
            strand.wakeFrom(Strand.State.NAPPING);
        }
    }

    /** Ends the timed wait that is due first, and returns false if there is none worth waiting for. */
    boolean expireNext(boolean somebodyHangs) {
        double horizon = (double) lastNews + (somebodyHangs ? HANG_HORIZON : POLLING_HORIZON);
        Strand first = null;
        boolean worthWaiting = false;
        for (Strand strand : execution.strands) {
            if (strand.waitNanos != FOREVER) {
                // However far others have moved the clock, code that polls gets one more look at what is new.
                worthWaiting |= due(strand) < horizon || (strand.timeOuts == 0 && strand.waitNanos < POLLING_PERIOD);
                first = first == null || due(strand) < due(first) ? strand : first;
            }
        }
        if (first == null || !worthWaiting) {
            return false;
        }
        now = Math.max(now, Math.max((long) due(first), first.waitStart + first.waitNanos));
        first.timeOuts++;
        expire(first);
        return true;
    }

    // A timer may always fire late. Doubling the delay takes a polling loop past any horizon in a few rounds.
    private static double due(Strand strand) {
        int doublings = Math.max(0, strand.timeOuts - PUNCTUAL_TIME_OUTS);
        return strand.waitStart + Math.scalb((double) strand.waitNanos, doublings);
    }

    private void expire(Strand strand) {
        if (strand.state == Strand.State.WAITING) {
            expiredWaits++;
            execution.trace.blocked(strand, "its time is up");
        }
        strand.wake();
    }
}
