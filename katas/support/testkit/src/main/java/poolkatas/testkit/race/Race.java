package poolkatas.testkit.race;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import poolkatas.testkit.race.runtime.Director;
import poolkatas.testkit.race.runtime.ModelThread;

/**
 * The scenario of a {@link RaceTest}: set-up, actors, {@link #run}, checks. One thread runs at a time and test code is
 * never paused, so a test may keep its books in plain fields. Time is virtual. Threads that are left over are ended.
 */
public final class Race {

    /** What an actor does. */
    public interface Action {
        void run() throws Exception;
    }

    private final Director director;
    private final List<Actor<?>> actors = new ArrayList<>();

    Race(Director director) {
        this.director = director;
    }

    /** Adds a thread that starts at the next {@link #run}. */
    public Actor<Void> actor(String name, Action body) {
        return add(name, Actor.Kind.ACTION, body);
    }

    private Actor<Void> add(String name, Actor.Kind kind, Action body) {
        return add(new Actor<>(director, name, kind, () -> {
            body.run();
            return null;
        }));
    }

    /** Like {@link #actor}, for a call whose result the test needs. */
    public <T> Actor<T> actorWithResult(String name, Callable<T> body) {
        return add(new Actor<>(director, name, Actor.Kind.CALL, body));
    }

    private <T> Actor<T> add(Actor<T> actor) {
        actors.add(actor);
        return actor;
    }

    /** Adds an actor that moves the clock on, once, at any step. A wait that begins after that does not expire. */
    public void timePasses(long time, TimeUnit unit) {
        add("clock", Actor.Kind.CLOCK, () -> director.passTime(unit.toNanos(time), "time passes"));
    }

    /**
     * Lets the actors and all other threads run, under the schedule being tried, until none can move. An actor that
     * throws or stays blocked fails the test, unless it is allowed to.
     */
    public void run() {
        director.race(() -> actors.forEach(Actor::enter));
        for (Actor<?> actor : actors) {
            check(!actor.hangs(), "%s never returns: no thread is left that could let it go on.", actor);
        }
    }

    /** Outside {@link #run}: lets the other threads go on, in one fixed order, until none can move. */
    public void settle() {
        director.settle();
    }

    /** Outside {@link #run}: moves the clock on, and settles. */
    public void elapse(long time, TimeUnit unit) {
        director.advanceClock(unit.toNanos(time));
        settle();
    }

    /** Sets the time of day forward, or back if negative. {@code System.nanoTime} does not notice. */
    public void setWallClock(long change, TimeUnit unit) {
        director.shiftWallClock(unit.toNanos(change));
    }

    /** How many timed waits have run out so far, in any thread. */
    public int timeOuts() {
        return director.expiredWaits();
    }

    /** Fails the test with the formatted message, unless the condition holds. */
    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of every kata.
    public void check(boolean condition, String format, @Nullable Object... arguments) {
        if (!condition) {
            throw director.fail(format.formatted(arguments));
        }
    }

    /** Marks a place in test code, such as a hook or a factory, where the calling thread may be paused. */
    public void step(String what) {
        director.step(what);
    }

    /** A task that returns at once. */
    public RaceTask task(String name) {
        return new RaceTask(director, name, RaceTask.Kind.PLAIN);
    }

    /** A task that blocks until it is released or interrupted. */
    public RaceTask heldTask(String name) {
        return new RaceTask(director, name, RaceTask.Kind.HELD);
    }

    /** A task that throws an IllegalStateException. */
    public RaceTask failingTask(String name) {
        return new RaceTask(director, name, RaceTask.Kind.FAILING);
    }

    public ThreadFactory threadFactory() {
        return ModelThread::new;
    }

    /** How many threads other than actors have been started, however they were made. */
    public int threadsStarted() {
        return director.workersStarted();
    }

    /** How many of those have not yet returned from their {@code run} method. */
    public int threadsAlive() {
        return director.workersAlive();
    }

    public int mostThreadsAlive() {
        return director.mostWorkersAlive();
    }

    /** What those threads have died of. That alone does not fail a test. */
    public List<Throwable> uncaught() {
        return director.uncaught();
    }
}
