package poolkatas.testkit.race.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import poolkatas.testkit.race.runtime.Strand.Role;
import poolkatas.testkit.race.runtime.Strand.State;

/** One run of a scenario under one schedule. */
public final class Execution {

    /** A race test's method. */
    public interface Scenario {
        void play(Director director) throws Throwable;
    }

    /** How closely a run is watched. */
    public enum Mode {
        QUICK,
        /** Lets a loop go on much longer before it counts as a spin. */
        PATIENT,
        TRACED,
        /** Traced, and what the code prints is shown. */
        REPLAYED
    }

    private static final int MOST_STRANDS = Long.SIZE;
    private static final int MOST_PERMUTED = 6;
    private static final int LAPS = 3000;
    private static final int PATIENT_LAPS = 100_000;

    final Mode mode;
    final Strand test;
    final Turns turns;
    final Steps steps;
    final Trace trace;
    final Clock clock = new Clock(this);
    final Accesses accesses = new Accesses(this);
    final Monitors monitors = new Monitors(this);
    final List<Throwable> uncaught = new ArrayList<>();

    // Copied on each addition, so that a loop over it survives the other strands' turns.
    Strand[] strands = {};

    private final Schedule schedule;
    private final AtomicReference<@Nullable Failure> failure = new AtomicReference<>();
    private volatile boolean over;
    private boolean racing;
    private int workerPriority;
    private int mostWorkersAlive;
    private int mostActors;
    private int hashes;
    private int randoms;

    public Execution(Schedule schedule, Mode mode, Carriers carriers) {
        this.schedule = schedule;
        this.mode = mode;
        test = add("test", Role.TEST, new ModelThread("test"));
        turns = new Turns(this, carriers, test);
        steps = new Steps(this, schedule, mode == Mode.PATIENT ? PATIENT_LAPS : LAPS);
        trace = new Trace(this, mode == Mode.TRACED || mode == Mode.REPLAYED);
    }

    /** Plays the scenario on the calling thread, which must be one of the carriers. */
    public void play(Scenario scenario) {
        Carrier carrier = (Carrier) Thread.currentThread();
        carrier.strand = test;
        test.carrier = carrier;
        try {
            scenario.play(new Director(this));
        } catch (Throwable thrown) {
            if (!over) {
                abandon(Failure.thrownBy("The test", thrown));
            }
        } finally {
            test.threadLocals.forEach(ThreadLocal::remove);
            carrier.strand = null;
            end();
        }
    }

    Strand add(String name, Role role, ModelThread thread) {
        if (strands.length == MOST_STRANDS) {
            throw fail(Failure.of("Threads are started without end: there have been " + MOST_STRANDS + "."));
        }
        Strand strand = new Strand(this, strands.length, name, role, thread);
        strand.priority = role == Role.TEST ? -1 : workerPriority + strand.index;
        thread.strand = strand;
        strands = Arrays.copyOf(strands, strands.length + 1);
        strands[strand.index] = strand;
        mostWorkersAlive = Math.max(mostWorkersAlive, workers(false));
        return strand;
    }

    /** Runs a strand from its start to its end. */
    void live(Strand me) {
        try {
            me.thread.live();
        } finally {
            me.threadLocals.forEach(ThreadLocal::remove);
        }
        unwindIfOver();
        if (me.role == Role.WORKER) {
            trace.note(me, "ends");
        }
        me.state = State.FINISHED;
        clock.news();
        me.thread.wakeJoiners();
    }

    /** The test waits until no other strand can move. */
    void settle() {
        clock.news();
        turns.await(test, State.RESTING, Clock.FOREVER);
        test.priority = -1;
    }

    /**
     * Ends the waits that the schedule has picked. The strands wait again before the race starts: if time passed
     * between their look at the clock and their wait, even correct code would be late.
     */
    void endSetUp() {
        for (Strand strand : strands) {
            if (strand.spurious == Strand.Spurious.AS_THE_SET_UP_ENDS && strand.state == State.WAITING) {
                Waits.wakeSpuriously(strand);
                settle();
            }
        }
    }

    /** Settles under the schedule, with the unfinished actors and the workers in the order that it gives. */
    void race() {
        List<Strand> contestants = new ArrayList<>();
        for (Strand strand : strands) {
            strand.forgetVisits();
            if (strand.role == Role.ACTOR && !strand.isFinished()) {
                contestants.add(strand);
            }
        }
        mostActors = Math.max(mostActors, contestants.size());
        // The test does not run during the race, so it stands in for the workers, who share one place in the order.
        contestants.add(test);
        List<Strand> order = schedule.arrange(contestants);
        workerPriority = order.indexOf(test) * MOST_STRANDS;
        for (Strand strand : strands) {
            strand.priority =
                    strand.role == Role.WORKER ? workerPriority + strand.index : order.indexOf(strand) * MOST_STRANDS;
        }
        racing = true;
        settle();
        racing = false;
        steps.raceEnded();
    }

    boolean isRacing() {
        return racing;
    }

    int workerPriority() {
        return workerPriority;
    }

    boolean somebodyHangs() {
        for (Strand strand : strands) {
            if (racing && strand.awaited && !strand.isFinished()) {
                return true;
            }
        }
        return test.state != State.RESTING;
    }

    int workers(boolean finishedToo) {
        int count = 0;
        for (Strand strand : strands) {
            count += strand.role == Role.WORKER && (finishedToo || !strand.isFinished()) ? 1 : 0;
        }
        return count;
    }

    int mostWorkersAlive() {
        return mostWorkersAlive;
    }

    int nextHash() {
        return ++hashes;
    }

    int nextRandomSeed() {
        return ++randoms;
    }

    /** Ends the run with a failure, and returns what the caller must throw. */
    RunOver fail(Failure reason) {
        abandon(reason);
        return new RunOver();
    }

    // The first reason given stands.
    private void abandon(Failure reason) {
        failure.compareAndSet(null, reason);
        end();
    }

    /** Unwinds every strand that is left. Any thread may call this. */
    public void end() {
        over = true;
        for (Strand strand : strands) {
            if (!strand.isFinished() && strand.carrier != Thread.currentThread()) {
                LockSupport.unpark(strand.carrier);
            }
        }
    }

    boolean isOver() {
        return over;
    }

    void unwindIfOver() {
        if (over) {
            throw new RunOver();
        }
    }

    public Schedule schedule() {
        return schedule;
    }

    public @Nullable Failure failure() {
        return failure.get();
    }

    /** How many different starting orders this run's threads have. */
    public int orders() {
        int orders = 1;
        for (int n = Math.min(MOST_PERMUTED, mostActors + Math.min(1, workers(true))); n > 1; n--) {
            orders *= n;
        }
        return orders;
    }

    public List<Option> options() {
        return steps.options();
    }

    /** Adds the sites at which threads used the same variable, one of them to write, with no lock in common. */
    public void addContestedSites(Set<Site> contested) {
        accesses.addContestedSites(contested);
    }

    /** Whether some loop was cut short as a spin, so that the verdict depends on patience. */
    public boolean napped() {
        return steps.napped();
    }

    public List<Event> events() {
        return trace.events();
    }

    public List<Throwable> uncaught() {
        return uncaught;
    }

    /** Where each thread that could not move stood when the run ended. */
    public List<Event> blockedThreads() {
        return Arrays.stream(strands)
                .filter(strand -> !strand.isFinished() && strand.state != State.RUNNABLE)
                .filter(strand -> strand.state != State.RESTING && strand.state != State.HELD)
                .map(strand -> new Event(
                        strand.name,
                        Event.Kind.NOTE,
                        strand.state == State.NAPPING ? "spins" : "waits",
                        strand.lastStack))
                .toList();
    }

    /** The real stack of the strand whose turn it is. Any thread may ask. */
    public List<StackTraceElement> runningStack() {
        Carrier carrier = turns.running().carrier;
        return carrier == null ? List.of() : List.of(carrier.getStackTrace());
    }
}
