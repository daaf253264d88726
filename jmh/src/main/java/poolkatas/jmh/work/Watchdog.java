package poolkatas.jmh.work;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a job on a pool's threads and lets the measuring thread wait for it safely. Without this a task that threw would
 * count as very fast work, and one that hung would hang the benchmark.
 */
public final class Watchdog {

    /** How long all tasks together may go without one of them ending. */
    public static final Duration PATIENCE = Duration.ofSeconds(10);

    private static final long GLANCE_MILLIS = 100;
    private static final int FRAMES_SHOWN = 8;
    private static final Pattern PLUMBING =
            Pattern.compile("poolkatas\\.jmh\\.|java\\.lang\\.reflect\\.|jdk\\.internal\\.|.*\\$RunnableAdapter");

    private final Job job;
    private final Duration patience;
    private final LongAdder ended = new LongAdder();
    private volatile @Nullable Throwable failure;

    /** A wait with a time limit, such as {@code latch::await}. */
    @FunctionalInterface
    public interface TimedWait {
        boolean succeeds(long timeout, TimeUnit unit) throws InterruptedException;
    }

    public Watchdog(Job job) {
        this(job, PATIENCE);
    }

    Watchdog(Job job, Duration patience) {
        this.job = job;
        this.patience = patience;
    }

    /** Runs the job once. What it throws is kept for {@link #await}. */
    public void runJob() {
        try {
            job.run();
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            failure = Objects.requireNonNullElse(wrapper.getCause(), wrapper);
        } catch (Throwable thrown) {
            failure = thrown;
        }
        ended.increment();
    }

    public boolean hasFailed() {
        return failure != null;
    }

    /** Runs a job once, on a thread that can be abandoned if it hangs. */
    static void runOnce(Job job) throws InterruptedException {
        Watchdog watchdog = new Watchdog(job);
        CountDownLatch done = new CountDownLatch(1);
        Daemons.FACTORY
                .newThread(() -> {
                    watchdog.runJob();
                    done.countDown();
                })
                .start();
        watchdog.await(done::await);
    }

    /**
     * Repeats the wait until it succeeds.
     *
     * @throws JobException if the job has thrown, or no run of it ends for too long
     */
    public void await(TimedWait wait) throws InterruptedException {
        long seen = ended.sum();
        long lastProgress = System.nanoTime();
        while (!wait.succeeds(GLANCE_MILLIS, TimeUnit.MILLISECONDS)) {
            reportFailure();
            if (ended.sum() != seen) {
                seen = ended.sum();
                lastProgress = System.nanoTime();
            } else if (System.nanoTime() - lastProgress > patience.toNanos()) {
                throw new JobException(
                        "The task hangs: none has ended for " + patience.toSeconds() + " s." + whereJobStands());
            }
        }
        reportFailure();
    }

    private void reportFailure() {
        Throwable thrown = failure;
        if (thrown != null) {
            throw new JobException("The task threw " + thrown + jobFrames(thrown.getStackTrace()));
        }
    }

    /** For a shutdown hook: whether it is a job that is ending the JVM. */
    public static boolean jobIsExiting() {
        return stacksOfRunningJobs()
                .flatMap(Arrays::stream)
                .anyMatch(frame -> frame.getClassName().equals("java.lang.Runtime")
                        && frame.getMethodName().equals("exit"));
    }

    private static Stream<StackTraceElement[]> stacksOfRunningJobs() {
        return Thread.getAllStackTraces().values().stream()
                .filter(stack -> Arrays.stream(stack).anyMatch(Watchdog::isRunJob));
    }

    private static String whereJobStands() {
        return stacksOfRunningJobs()
                .findFirst()
                .map(stack -> " One stands here:" + jobFrames(stack))
                .orElse(" No thread is running one.");
    }

    private static String jobFrames(StackTraceElement[] stack) {
        List<StackTraceElement> frames = Arrays.stream(stack)
                .takeWhile(frame -> !isRunJob(frame))
                .filter(frame -> !PLUMBING.matcher(frame.getClassName()).lookingAt())
                .toList();
        // The frames nearest to ours are the user's own; the far end is deep in some library.
        return frames.stream()
                .skip(Math.max(0, frames.size() - FRAMES_SHOWN))
                .map(frame -> System.lineSeparator() + "    at " + frame)
                .collect(joining());
    }

    private static boolean isRunJob(StackTraceElement frame) {
        return frame.getClassName().equals(Watchdog.class.getName())
                && frame.getMethodName().equals("runJob");
    }
}
