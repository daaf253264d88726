package poolkatas.testkit.race.runtime;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import poolkatas.testkit.race.runtime.Strand.State;

/** Passes the one turn from strand to strand. Every wait ends up here, so "nothing can move" is known, not guessed. */
final class Turns {

    private static final int MOST_SWITCHES = 5000;

    private final Execution execution;
    private final Carriers carriers;
    private volatile Strand turn;
    private int switches;
    private int lowestPriority = 1_000_000;

    Turns(Execution execution, Carriers carriers, Strand first) {
        this.execution = execution;
        this.carriers = carriers;
        turn = first;
    }

    Strand running() {
        return turn;
    }

    void demote(Strand strand) {
        strand.priority = ++lowestPriority;
    }

    /** Blocks the strand until another wakes it or the time is up, and then gives the schedule a chance to pause it. */
    void block(Strand me, State state, long nanos) {
        if (nanos != Clock.FOREVER) {
            execution.clock.timedWaitBegins(nanos);
        }
        if (me.role == Strand.Role.TEST) {
            execution.clock.news();
        }
        execution.trace.blocked(me, state == State.LOCKED_OUT ? "waits for the monitor" : "waits");
        await(me, state, nanos);
        execution.steps.woke(me);
    }

    void await(Strand me, State state, long nanos) {
        me.state = state;
        me.waitStart = execution.clock.now();
        me.waitNanos = nanos;
        offer(me);
    }

    /** Lets the runnable strand of the highest priority run, and returns when that is the caller. */
    void offer(Strand me) {
        Strand next = next();
        if (next != me) {
            handTo(next);
            while (turn != me && !execution.isOver()) {
                Carrier.rest();
            }
            execution.unwindIfOver();
        }
    }

    boolean anotherCanRun(Strand me) {
        for (Strand strand : execution.strands) {
            if (strand != me && strand.state == State.RUNNABLE) {
                return true;
            }
        }
        return false;
    }

    private Strand next() {
        while (true) {
            Strand best = bestRunnable();
            if (best != null) {
                return best;
            }
            if (execution.clock.releaseTime() || execution.clock.expireNext(execution.somebodyHangs())) {
                continue;
            }
            if (execution.test.state != State.RESTING) {
                throw execution.fail(Failure.of("The test hangs: no thread can move."));
            }
            execution.test.wake();
        }
    }

    private @Nullable Strand bestRunnable() {
        Strand best = null;
        for (Strand strand : execution.strands) {
            if (strand.state == State.RUNNABLE && (best == null || strand.priority < best.priority)) {
                best = strand;
            }
        }
        return best;
    }

    private void handTo(Strand next) {
        if (++switches > MOST_SWITCHES) {
            throw execution.fail(Failure.of("The threads keep waking each other and never come to rest."));
        }
        if (next.carrier == null) {
            Carrier carrier = carriers.take();
            next.carrier = carrier;
            turn = next;
            carrier.give(() -> play(carrier, next));
        } else {
            turn = next;
            LockSupport.unpark(next.carrier);
        }
    }

    private void play(Carrier carrier, Strand first) {
        try {
            Strand strand = first;
            while (true) {
                carrier.strand = strand;
                execution.live(strand);
                strand = next();
                if (strand.carrier != null) {
                    handTo(strand);
                    return;
                }
                // This carrier is free and awake, so a strand that has none yet costs no context switch.
                strand.carrier = carrier;
                turn = strand;
            }
        } catch (RunOver unwound) {
            // The carrier is free for the next run.
        }
    }
}
