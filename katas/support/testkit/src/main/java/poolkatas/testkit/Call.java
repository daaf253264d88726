package poolkatas.testkit;

import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.function.Executable;

/** A call that may block, made on a thread of its own so that the test can go on and see how it ends. */
public final class Call<T> {

    private record Outcome<T>(@Nullable T value, @Nullable Throwable thrown, boolean interrupted) {
        String describe() {
            return thrown != null ? "threw " + thrown : value != null ? "returned " + value : "returned";
        }
    }

    @FunctionalInterface
    private interface Body<T> {
        @Nullable
        T call() throws Throwable;
    }

    private final Stage stage = Stage.current();
    private final String name;
    private final Thread thread;
    private volatile @Nullable Outcome<T> outcome;
    private volatile boolean failureIsExpected;

    private Call(String name, Body<T> body) {
        this.name = name;
        thread = stage.newThread(() -> make(body), name);
    }

    /** Starts a call that has a result. The name, such as "take()", stands for it in failures. */
    public static <T> Call<T> of(String name, Callable<T> body) {
        return new Call<T>(name, body::call).start();
    }

    /** Starts a call that has no result. */
    public static Call<Void> run(String name, Executable body) {
        return new Call<Void>(name, () -> {
                    body.execute();
                    return null;
                })
                .start();
    }

    /** Waits until the call has blocked. Fails if it ends instead. */
    public Call<T> awaitBlocked() {
        Waits.until(name + " blocks, without spinning", () -> isDone() || isParked());
        return assertNotDone();
    }

    /** Gives the call the chance to end, and fails if it takes it. */
    public Call<T> assertStillBlocked() {
        Waits.untilAtRest();
        return assertNotDone();
    }

    /** Waits for the call to return, and gives its result. Fails if it throws. */
    public @Nullable T result() {
        Outcome<T> end = awaitOutcome(name + " returns");
        if (end.thrown() != null) {
            throw new AssertionError("Expected that " + name + " returns, but it threw,", end.thrown());
        }
        return end.value();
    }

    /** Waits for the call to throw an exception of the given type, and gives it. */
    public <X extends Throwable> X assertThrows(Class<X> type) {
        failureIsExpected = true;
        String expectation = name + " throws " + type.getSimpleName();
        Outcome<T> end = awaitOutcome(expectation);
        if (!type.isInstance(end.thrown())) {
            throw new AssertionError("Expected that " + expectation + ", but it " + end.describe() + ".", end.thrown());
        }
        return type.cast(end.thrown());
    }

    /** Waits for the call to end, and says whether its thread's interrupt flag was then set. */
    public boolean endedInterrupted() {
        return awaitOutcome(name + " ends").interrupted();
    }

    public Call<T> interrupt() {
        thread.interrupt();
        return this;
    }

    public boolean isDone() {
        return outcome != null;
    }

    public Thread thread() {
        return thread;
    }

    private Call<T> start() {
        stage.afterwards(this::end);
        thread.start();
        return this;
    }

    private void make(Body<T> body) {
        try {
            outcome = new Outcome<>(body.call(), null, Thread.currentThread().isInterrupted());
        } catch (Throwable thrown) {
            if (Explanation.isUnwritten(thrown)) {
                stage.fail(thrown);
            }
            outcome = new Outcome<>(null, thrown, Thread.currentThread().isInterrupted());
        }
    }

    private void end() {
        Outcome<T> end = outcome;
        thread.interrupt();
        if (end != null && end.thrown() != null && !failureIsExpected) {
            throw new AssertionError(name + " threw an exception that the test did not expect,", end.thrown());
        }
    }

    // BLOCKED does not count: a thread passes through it on the way to its real wait, and while classes load.
    private boolean isParked() {
        Thread.State state = thread.getState();
        return state == Thread.State.WAITING || state == Thread.State.TIMED_WAITING;
    }

    private Call<T> assertNotDone() {
        Outcome<T> end = outcome;
        if (end != null) {
            throw new AssertionError("Expected that " + name + " blocks, but it " + end.describe() + ".", end.thrown());
        }
        return this;
    }

    private Outcome<T> awaitOutcome(String expectation) {
        Waits.until(expectation, this::isDone);
        return Objects.requireNonNull(outcome);
    }
}
