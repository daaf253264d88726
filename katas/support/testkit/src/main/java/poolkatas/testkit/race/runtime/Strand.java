package poolkatas.testkit.race.runtime;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One thread of a scenario, as the scheduler sees it. Only the strand whose turn it is touches any of this. */
final class Strand {

    enum Role {
        TEST,
        ACTOR,
        /** Any thread that the code itself starts. */
        WORKER
    }

    enum State {
        RUNNABLE,
        /** In a wait that an interrupt ends. */
        WAITING,
        /** Waiting to enter a monitor. */
        LOCKED_OUT,
        /** Taken off the processor for spinning. */
        NAPPING,
        /** Paused for long enough that short waits run out. */
        HELD,
        /** Waiting until no other strand can move. */
        RESTING,
        FINISHED
    }

    enum Spurious {
        NO,
        AT_ONCE,
        /** For a wait that begins in the set-up, after which the test may let some of its time pass. */
        AS_THE_SET_UP_ENDS,
        WOKEN
    }

    final Execution execution;
    final int index;
    final String name;
    final Role role;
    final ModelThread thread;

    /** Null until the strand's first turn. */
    @Nullable
    Carrier carrier;

    State state = State.RUNNABLE;

    /** The smaller, the sooner. */
    int priority;

    /** Whether the run has hung if this strand never finishes. */
    boolean awaited;

    boolean permit;
    /** What the schedule has decided for the strand's next wait, or its present one. */
    Spurious spurious = Spurious.NO;

    boolean inCondition;
    boolean hasStartedThread;
    long waitStart;
    long waitNanos = Clock.FOREVER;

    /** Loop iterations and time-outs since any strand did something new. */
    int laps;

    int timeOuts;

    int decisions;
    Site lastSite = Steps.START;

    /** Known only in a traced run. */
    List<StackTraceElement> lastStack = List.of();

    /** The plain access that the strand will make as soon as it runs again. */
    Accesses.@Nullable Access poised;

    /** One bit for each lock that the strand holds. */
    long locks;

    /** Above zero while the strand does something that only some runs do, such as initialising a class. */
    int unwatched;

    boolean mayHoldRealLock;

    final Deque<Object> methodMonitors = new ArrayDeque<>();
    final Set<ThreadLocal<?>> threadLocals = new HashSet<>();

    private byte[] visits = new byte[0];

    Strand(Execution execution, int index, String name, Role role, ModelThread thread) {
        this.execution = execution;
        this.index = index;
        this.name = name;
        this.role = role;
        this.thread = thread;
    }

    /** The calling strand, even if its run is over; null on a thread that the explorer did not start. */
    static @Nullable Strand calling() {
        return Thread.currentThread() instanceof Carrier carrier ? carrier.strand : null;
    }

    /** The calling strand, which is unwound if its run is over. */
    static Strand current() {
        Strand strand = calling();
        if (strand == null) {
            throw new IllegalStateException("The race explorer did not start this thread, and cannot schedule it.");
        }
        strand.execution.unwindIfOver();
        return strand;
    }

    /** Counts a visit to a numbered place, and returns how many there have been. */
    int visit(int place) {
        if (place >= visits.length) {
            visits = Arrays.copyOf(visits, place + 512);
        }
        if (visits[place] < Byte.MAX_VALUE) {
            visits[place]++;
        }
        return visits[place];
    }

    void forgetVisits() {
        Arrays.fill(visits, (byte) 0);
    }

    boolean isFinished() {
        return state == State.FINISHED;
    }

    void wakeFrom(State expected) {
        if (state == expected) {
            wake();
        }
    }

    void wake() {
        state = State.RUNNABLE;
        waitNanos = Clock.FOREVER;
    }
}
