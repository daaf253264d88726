package poolkatas.testkit;

import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.function.Executable;

/**
 * The threads of one test. Every thread that the test or the code under test starts belongs to the stage, so that a
 * failure in any of them fails the test, and so does one that is still alive at the end.
 */
public final class Stage {

    private static volatile @Nullable Stage current;

    private final ThreadGroup group = new ThreadGroup("stage");
    private final AtomicReference<@Nullable Throwable> firstFailure = new AtomicReference<>();
    private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();
    private final Deque<Executable> cleanUps = new ConcurrentLinkedDeque<>();
    private final Thread.@Nullable UncaughtExceptionHandler outerHandler = Thread.getDefaultUncaughtExceptionHandler();
    private final Watchdog watchdog;
    private volatile boolean closed;

    private Stage(Frames frames) {
        watchdog = new Watchdog(this, new ThreadReport(frames));
    }

    static Stage open(Frames frames) {
        Stage stage = new Stage(frames);
        Thread.setDefaultUncaughtExceptionHandler(stage::onUncaught);
        current = stage;
        return stage;
    }

    /** The stage of the test that is running. */
    public static Stage current() {
        return Objects.requireNonNull(current, "No test is on stage. Is the class a @KataTest?");
    }

    /** Has something done after the test, pass or fail. What was registered last is done first. */
    public void afterwards(Executable cleanUp) {
        cleanUps.push(cleanUp);
    }

    /** Fails the test, from any thread. */
    public void fail(Throwable failure) {
        firstFailure.compareAndSet(null, failure);
    }

    /** The {@link Planned} failures that have reached a thread's uncaught-exception handler. */
    public List<Throwable> uncaught() {
        return List.copyOf(uncaught);
    }

    /** The live threads, but for the caller's and those that the JDK keeps for the whole process. */
    public List<Thread> threads() {
        Thread[] all = new Thread[group.activeCount() * 2 + 8];
        return Arrays.stream(all, 0, group.enumerate(all))
                .filter(thread -> !thread.equals(Thread.currentThread()))
                .filter(thread -> !thread.getName().startsWith("ForkJoinPool.commonPool"))
                .filter(thread -> !thread.getName().equals("CompletableFutureDelayScheduler"))
                .toList();
    }

    /** A daemon, like every thread that it starts in turn, so that a hung one cannot keep the JVM alive. */
    Thread newThread(Runnable body, String name) {
        Thread thread = new Thread(group, body, name);
        thread.setDaemon(true);
        return thread;
    }

    Watchdog watchdog() {
        return watchdog;
    }

    @Nullable
    Throwable failure() {
        return firstFailure.get();
    }

    boolean isClosed() {
        return closed;
    }

    /** Cleans up after a test that has passed so far, and fails it if a thread will not end. */
    void finish() throws Throwable {
        try {
            watchdog.supervise(() -> {
                cleanUp();
                Waits.until(
                        "every thread ends once the test is over and has stopped what it started",
                        () -> threads().isEmpty());
            });
        } catch (Throwable failure) {
            // An early test must not fail because its clean-up needs a method that a later step asks for.
            if (!Explanation.isUnwritten(failure)) {
                throw failure;
            }
        }
    }

    /** Ends what is left, as far as it lets itself be ended, without waiting for code that may hang. */
    void close() {
        closed = true;
        current = null;
        group.interrupt();
        // Each on a thread of its own, so that one that hangs or throws does not keep back the others.
        for (Executable cleanUp = cleanUps.poll(); cleanUp != null; cleanUp = cleanUps.poll()) {
            newThread(reportingFailure(cleanUp), "clean-up").start();
        }
        for (Thread leftover : threads()) {
            leftover.setUncaughtExceptionHandler((thread, failure) -> fail(failure));
        }
        Thread.setDefaultUncaughtExceptionHandler(outerHandler);
    }

    Runnable reportingFailure(Executable body) {
        return () -> {
            try {
                body.execute();
            } catch (Throwable failure) {
                fail(failure);
            }
        };
    }

    private void cleanUp() throws Throwable {
        for (Executable cleanUp = cleanUps.poll(); cleanUp != null; cleanUp = cleanUps.poll()) {
            cleanUp.execute();
        }
    }

    void onUncaught(Thread thread, Throwable failure) {
        if (!group.parentOf(thread.getThreadGroup())) {
            return; // A leftover of a test that has already failed.
        }
        if (failure instanceof Planned) {
            uncaught.add(failure);
        } else {
            fail(new AssertionError("Thread " + thread.getName() + " died of an exception,", failure));
        }
    }
}
