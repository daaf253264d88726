package poolkatas.testkit;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/** Makes one test's tasks, numbered in the order they are made. Held ones are released when the test ends. */
public final class Tasks {

    private final AtomicInteger made = new AtomicInteger();
    private final Queue<Task> started = new ConcurrentLinkedQueue<>();

    /** A task that returns at once. */
    public Task quick() {
        return doing(() -> {});
    }

    public Task doing(Runnable body) {
        return new Task(nextName(), started::add, body);
    }

    /** A task that throws the exception or error, which should be a {@link Planned} one. */
    public Task throwing(Throwable failure) {
        return doing(() -> throwUnchecked(failure));
    }

    /** A task that waits until it is released or interrupted. */
    public HeldTask held() {
        return heldThen(() -> {});
    }

    /** A task that waits until it is released, and then runs the body. An interrupt ends it early. */
    public HeldTask heldThen(Runnable body) {
        return releasedAtTheEnd(new HeldTask(nextName(), started::add, true, body));
    }

    /** A task that waits until it is released, and then throws. */
    public HeldTask heldThenThrowing(Throwable failure) {
        return heldThen(() -> throwUnchecked(failure));
    }

    /** A task that notes interrupts but goes on waiting until it is released. */
    public HeldTask stubborn() {
        return releasedAtTheEnd(new HeldTask(nextName(), started::add, false, () -> {}));
    }

    /** The tasks that have started, in the order they did. */
    public List<Task> started() {
        return List.copyOf(started);
    }

    private String nextName() {
        return "task " + made.incrementAndGet();
    }

    private static HeldTask releasedAtTheEnd(HeldTask task) {
        Stage.current().afterwards(task::release);
        return task;
    }

    private static void throwUnchecked(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        throw (RuntimeException) failure;
    }
}
