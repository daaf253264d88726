package poolkatas.testkit;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A task that remembers what happened to it. {@link Tasks} makes them. */
public class Task implements Runnable {

    private final String name;
    private final Consumer<Task> onStart;
    private final Runnable body;
    private final AtomicInteger starts = new AtomicInteger();
    private volatile @Nullable Thread thread;
    private volatile boolean interrupted;
    private volatile boolean finished;

    Task(String name, Consumer<Task> onStart, Runnable body) {
        this.name = name;
        this.onStart = onStart;
        this.body = body;
    }

    @Override
    public final void run() {
        thread = Thread.currentThread();
        noteInterruptFlag();
        onStart.accept(this);
        starts.incrementAndGet();
        try {
            work();
        } finally {
            noteInterruptFlag();
            finished = true;
        }
    }

    void work() {
        body.run();
    }

    final void noteInterrupt() {
        interrupted = true;
    }

    private void noteInterruptFlag() {
        if (Thread.currentThread().isInterrupted()) {
            noteInterrupt();
        }
    }

    public final void awaitStarted() {
        Waits.until(name + " starts", () -> starts() > 0);
    }

    public final void awaitFinished() {
        awaitStarted();
        Waits.until(name + " finishes", this::isFinished);
    }

    public final int starts() {
        return starts.get();
    }

    public final boolean isFinished() {
        return finished;
    }

    /** Whether the task began with the interrupt flag set, or was interrupted while it ran. */
    public final boolean sawInterrupt() {
        return interrupted;
    }

    /** Waits for the task to start, and gives the thread that it ran on. */
    public final Thread thread() {
        awaitStarted();
        return Objects.requireNonNull(thread);
    }

    @Override
    public final String toString() {
        return name;
    }
}
