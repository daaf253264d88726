package poolkatas.jmh.work;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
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
        } catch (Throwable thrown) {
            failure = thrown;
        }
        ended.increment();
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

    private static String whereJobStands() {
        return Thread.getAllStackTraces().values().stream()
                .filter(stack -> Arrays.stream(stack).anyMatch(Watchdog::isRunJob))
                .findFirst()
                .map(stack -> " One stands here:" + jobFrames(stack))
                .orElse(" No thread is running one.");
    }

    private static String jobFrames(StackTraceElement[] stack) {
        List<StackTraceElement> frames = Arrays.stream(stack)
                .takeWhile(frame -> !isRunJob(frame))
                .filter(frame -> !frame.getClassName().startsWith("poolkatas.jmh."))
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
