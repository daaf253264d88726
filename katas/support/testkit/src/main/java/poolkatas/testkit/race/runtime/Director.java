package poolkatas.testkit.race.runtime;

import java.util.List;
import java.util.function.Supplier;
import poolkatas.testkit.race.runtime.Strand.Role;

/** What the test-facing classes may ask of a run. */
public final class Director {

    private final Execution execution;

    Director(Execution execution) {
        this.execution = execution;
    }

    /** Makes the thread an actor. It gets its first turn when the test next waits. */
    public void enter(ModelThread actor, boolean awaited) {
        Strand strand = actor.strand;
        if (strand == null) {
            strand = execution.add(actor.getName(), Role.ACTOR, actor);
        }
        strand.awaited = awaited;
    }

    public void settle() {
        requireTestThread();
        execution.settle();
    }

    /** Runs the race, after the given code has entered its actors. */
    public void race(Runnable enterActors) {
        requireTestThread();
        execution.endSetUp();
        enterActors.run();
        execution.race();
    }

    private void requireTestThread() {
        if (Strand.current() != execution.test) {
            throw new IllegalStateException("Only the test method itself may call run(), settle() or startFirst().");
        }
    }

    public void passTime(long nanos, String note) {
        Strand me = Strand.current();
        execution.clock.pass(me, nanos, note);
    }

    public void advanceClock(long nanos) {
        execution.clock.advance(nanos);
    }

    public void shiftWallClock(long nanos) {
        execution.clock.wallShift += nanos;
    }

    public int expiredWaits() {
        return execution.clock.expiredWaits;
    }

    public void step(String what) {
        execution.steps.arrive(Strand.current(), Site.inTest(what), Option.Kind.PAUSE);
    }

    /** Adds a row to the report. The text is only made if there is to be one. */
    public void note(Supplier<String> text) {
        Strand me = Strand.current();
        if (execution.trace.isOn()) {
            // A toString() in the code under test must not add steps that an untraced run lacks.
            me.unwatched++;
            execution.trace.note(me, text.get());
            me.unwatched--;
        }
    }

    /** Ends the run, unless the exception was expected. An unwritten method is never expected. */
    public void threw(Throwable thrown, boolean expected) {
        Strand me = Strand.current();
        if (!expected || Failure.unwrittenMethod(thrown) != null) {
            throw execution.fail(Failure.thrownBy(me.name, thrown));
        }
    }

    /** Ends the run, and returns what the caller must throw. */
    public Error fail(String message) {
        return execution.fail(Failure.of(message));
    }

    public int workersStarted() {
        return execution.workers(true);
    }

    public int workersAlive() {
        return execution.workers(false);
    }

    public int mostWorkersAlive() {
        return execution.mostWorkersAlive();
    }

    public List<Throwable> uncaught() {
        return List.copyOf(execution.uncaught);
    }
}
