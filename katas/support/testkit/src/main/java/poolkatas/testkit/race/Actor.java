package poolkatas.testkit.race;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import poolkatas.testkit.race.runtime.Director;
import poolkatas.testkit.race.runtime.ModelThread;

/** A named thread of a {@link Race}, and what became of it. */
public final class Actor<T> {

    enum Kind {
        ACTION,
        CALL,
        CLOCK
    }

    private final Director director;
    private final Kind kind;
    private final ModelThread thread;
    private final List<Class<? extends Throwable>> expected = new ArrayList<>();
    private boolean mayBlock;
    private boolean finished;
    private @Nullable T result;
    private @Nullable Throwable thrown;

    Actor(Director director, String name, Kind kind, Callable<T> body) {
        this.director = director;
        this.kind = kind;
        thread = new ModelThread(() -> play(body), name);
    }

    private void play(Callable<T> body) {
        try {
            result = body.call();
        } catch (Throwable failure) {
            thrown = failure;
            director.threw(failure, expected.stream().anyMatch(type -> type.isInstance(failure)));
        }
        finished = true;
        if (kind != Kind.CLOCK) {
            director.note(this::outcome);
        }
    }

    /** Lets the actor end with this exception. */
    public Actor<T> mayThrow(Class<? extends Throwable> type) {
        expected.add(type);
        return this;
    }

    /** Lets the actor be blocked still when the race is over. Its long time-outs then do not expire by themselves. */
    public Actor<T> mayBlock() {
        mayBlock = true;
        return this;
    }

    /** Starts the actor now, as part of the set-up, and lets it run until it blocks. */
    public Actor<T> startFirst() {
        enter();
        director.settle();
        return this;
    }

    void enter() {
        director.enter(thread, !mayBlock);
    }

    boolean hangs() {
        return isBlocked() && !mayBlock;
    }

    /** What the actor returned; null if it has not. */
    public @Nullable T result() {
        return result;
    }

    public boolean threw() {
        return thrown != null;
    }

    public @Nullable Throwable thrown() {
        return thrown;
    }

    public boolean isBlocked() {
        return !finished;
    }

    /** For a message: "returned a", "returned normally", "threw InterruptedException" or "is still blocked". */
    public String outcome() {
        if (thrown != null) {
            return "threw " + thrown.getClass().getSimpleName();
        }
        return finished ? "returned " + (kind == Kind.CALL ? result : "normally") : "is still blocked";
    }

    public void interrupt() {
        thread.interrupt();
    }

    /** The actor's interrupt flag. An interrupt that comes after the actor has ended sets it too. */
    public boolean isInterrupted() {
        return thread.isInterrupted();
    }

    public Thread thread() {
        return thread;
    }

    @Override
    public String toString() {
        return thread.getName();
    }
}
