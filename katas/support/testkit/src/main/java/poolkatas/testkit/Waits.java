package poolkatas.testkit;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.lang.ref.Reference;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Waits for conditions. Each description completes the sentence "Expected that ...". */
public final class Waits {

    /** A time-out that a test wants to see expire. */
    public static final long SHORT_MILLIS = 20;

    /** A time-out that no test lives to see. */
    public static final long LONG_MILLIS = Duration.ofHours(1).toMillis();

    private static final long POLL_NANOS = 100_000;
    private static final int SAMPLES_AT_REST = 10;
    private static final Duration WINDOW = Duration.ofMillis(SHORT_MILLIS * 4);
    private static final Duration COLLECTION_GAP = Duration.ofMillis(25);
    private static final int WAKE_UPS_THAT_MEAN_POLLING = 4;

    private Waits() {}

    /** Returns once the condition holds. If it never does, the test fails with the description. */
    public static void until(String expectation, BooleanSupplier condition) {
        until(() -> expectation, condition);
    }

    /** The same, for a description that is best made at the moment of failure. It must not block. */
    public static void until(Supplier<String> expectation, BooleanSupplier condition) {
        Stage stage = Stage.current();
        stage.watchdog().expect(expectation);
        while (!condition.getAsBoolean()) {
            pause(stage);
        }
        stage.watchdog().expect(null);
    }

    /** Returns once the value equals the expected one. A failure shows the last value seen. */
    public static <T> void untilEqual(String what, T expected, Supplier<? extends T> actual) {
        AtomicReference<T> seen = new AtomicReference<>();
        until(() -> what + " becomes " + expected + " (it is " + seen.get() + ")", () -> {
            seen.set(actual.get());
            return Objects.equals(seen.get(), expected);
        });
    }

    /**
     * Returns once every other thread is waiting, so that whatever was going to happen by itself has very likely
     * happened. A thread that has been woken can look asleep for a while, so use this before asserting that something
     * did not happen, and {@link #until} for something that must.
     */
    public static void untilAtRest() {
        Stage stage = Stage.current();
        int[] samples = {0};
        until("every thread comes to rest and blocks, without spinning", () -> {
            samples[0] = stage.threads().stream().allMatch(Waits::isWaiting) ? samples[0] + 1 : 0;
            return samples[0] >= SAMPLES_AT_REST;
        });
    }

    /** Returns once nothing but the weak reference is left of its object. */
    public static void untilCollected(String what, Reference<?> reference) {
        until(what + " can be garbage-collected", () -> {
            // The watchdog stands still during a collection, so back-to-back ones would put off its verdict.
            LockSupport.parkNanos(COLLECTION_GAP.toNanos());
            System.gc();
            return reference.refersTo(null);
        });
    }

    /** Checks the condition for four {@link #SHORT_MILLIS}. A slow machine can miss a fault here, never invent one. */
    public static void staysTrue(String expectation, BooleanSupplier condition) {
        Stage stage = Stage.current();
        long start = System.nanoTime();
        do {
            if (!condition.getAsBoolean()) {
                throw stage.watchdog().failure("Expected that " + expectation + ", but that did not last.");
            }
            pause(stage);
        } while (System.nanoTime() - start < WINDOW.toNanos());
    }

    /** Checks that the other threads block until they are woken, and neither spin nor wake up to look around. */
    public static void noThreadPolls() {
        untilAtRest();
        List<Thread> threads = Stage.current().threads();
        long before = timesWaited(threads);
        long allowed = (long) WAKE_UPS_THAT_MEAN_POLLING * threads.size();
        staysTrue(
                "a thread with nothing to do sleeps until it is woken, without polling",
                () -> timesWaited(threads) - before <= allowed);
    }

    static boolean isWaiting(Thread thread) {
        Thread.State state = thread.getState();
        return state != Thread.State.RUNNABLE && state != Thread.State.NEW;
    }

    private static long timesWaited(List<Thread> threads) {
        ThreadMXBean bean = ManagementFactory.getThreadMXBean();
        return threads.stream()
                .map(thread -> bean.getThreadInfo(thread.threadId()))
                .filter(Objects::nonNull)
                .mapToLong(ThreadInfo::getWaitedCount)
                .sum();
    }

    private static void pause(Stage stage) {
        if (stage.isClosed()) {
            throw new IllegalStateException("The test is over");
        }
        LockSupport.parkNanos(POLL_NANOS);
    }
}
