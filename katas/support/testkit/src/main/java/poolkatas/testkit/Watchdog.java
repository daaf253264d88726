package poolkatas.testkit;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.function.Executable;

/**
 * Runs a test's code on a thread of its own and watches from outside, so that a hang becomes a report.
 *
 * <p>It counts its own ticks and not the clock's, so a machine that stalls uses up no patience. Patience is short when
 * every thread is waiting, and long while any is running, because that one may only be slow.
 */
final class Watchdog {

    private static final int TICK_MILLIS = 5;
    private static final int PATIENCE_TICKS = 1500;
    private static final int COST_OF_A_STILL_TICK = 5;
    private static final int MAX_THREADS = 500;

    /** What the test is waiting for. A new object marks progress, even if the words are the same. */
    private static final class Step {
        final @Nullable Supplier<String> expectation;

        Step(@Nullable Supplier<String> expectation) {
            this.expectation = expectation;
        }
    }

    private final Stage stage;
    private final ThreadReport report;
    private volatile @Nullable Thread tester;
    private volatile Step step = new Step(null);

    Watchdog(Stage stage, ThreadReport report) {
        this.stage = stage;
        this.report = report;
    }

    /** Notes what the test's thread now waits for, or with null that it goes on. */
    void expect(@Nullable Supplier<String> expectation) {
        if (Thread.currentThread().equals(tester)) {
            step = new Step(expectation);
        }
    }

    /** Returns when the body has; throws as soon as any thread on the stage has failed. */
    void supervise(Executable body) throws Throwable {
        Thread thread = stage.newThread(stage.reportingFailure(body), "test");
        tester = thread;
        thread.start();
        Step watched = step;
        int patience = PATIENCE_TICKS;
        while (thread.isAlive() && stage.failure() == null) {
            thread.join(TICK_MILLIS);
            if (!step.equals(watched)) {
                watched = step;
                patience = PATIENCE_TICKS;
            }
            List<Thread> threads = stage.threads();
            patience -= anyIsRunning(threads, watched) ? 1 : COST_OF_A_STILL_TICK;
            if (threads.size() > MAX_THREADS) {
                giveUp(thread, "More than " + MAX_THREADS + " threads are alive. Does something start them in a loop?");
            } else if (patience <= 0 && !isBeingDebugged()) {
                giveUp(thread, complaint(watched));
            }
        }
        Throwable failure = stage.failure();
        if (failure != null) {
            throw failure;
        }
    }

    /** A failure that also says where every thread stands. */
    AssertionError failure(String message) {
        return new AssertionError(message + "\n\n" + report.of(stage.threads()));
    }

    private void giveUp(Thread thread, String message) {
        AssertionError failure = failure(message);
        failure.setStackTrace(Frames.inTest(thread.getStackTrace()).toArray(StackTraceElement[]::new));
        stage.fail(failure);
    }

    // A test that waits for a condition polls it, which is no sign of life.
    private boolean anyIsRunning(List<Thread> threads, Step watched) {
        return threads.stream()
                .filter(thread -> watched.expectation == null || !thread.equals(tester))
                .anyMatch(thread -> thread.getState() == Thread.State.RUNNABLE);
    }

    private static String complaint(Step watched) {
        return watched.expectation == null
                ? "A call made by the test never returned."
                : "Expected that " + watched.expectation.get() + ", but that never happened.";
    }

    // A thread at a breakpoint looks just like one that hangs.
    private static boolean isBeingDebugged() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .anyMatch(argument -> argument.startsWith("-agentlib:jdwp") || argument.startsWith("-Xrunjdwp"));
    }
}
