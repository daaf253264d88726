package poolkatas.jmh.load;

import java.time.Duration;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import org.HdrHistogram.ConcurrentHistogram;
import org.HdrHistogram.Histogram;
import poolkatas.jmh.work.Job;
import poolkatas.jmh.work.Pause;
import poolkatas.jmh.work.Watchdog;

/**
 * An open loop: tasks fall due at random moments, fixed beforehand, whether or not the pool keeps up. A task's latency
 * counts from its due time. Counting from its submission would hide every delay that held up the submitter.
 */
public final class Arrivals {

    private static final double NANOS_PER_SECOND = 1e9;
    private static final double NANOS_PER_MILLI = 1e6;
    private static final int SIGNIFICANT_DIGITS = 3;

    /** Seeded, so that every contender meets the same bursts. */
    private final SplittableRandom random = new SplittableRandom(1);

    private final Job job;
    private final double perSecond;

    /**
     * What became of the tasks. The latencies are those of the tasks that ran.
     *
     * @param goodput the tasks that finished, for each second until the last of them did
     */
    public record Outcome(double goodput, double lostPercent, double p50Millis, double p99Millis) {}

    public Arrivals(Job job, double perSecond) {
        this.job = job;
        this.perSecond = perSecond;
    }

    /** Feeds the pool for the given time, then shuts it down and waits for its backlog. */
    public Outcome feed(ExecutorService pool, Duration length) throws InterruptedException {
        long offered = Math.max(1, Math.round(perSecond * length.toNanos() / NANOS_PER_SECOND));
        long[] offsets = random.longs(offered, 0, length.toNanos()).sorted().toArray();
        Histogram latencies = new ConcurrentHistogram(Duration.ofHours(1).toNanos(), SIGNIFICANT_DIGITS);
        Watchdog watchdog = new Watchdog(job);

        long start = System.nanoTime();
        for (long offset : offsets) {
            long due = start + offset;
            Pause.until(due);
            offer(pool, () -> {
                watchdog.runJob();
                latencies.recordValue(System.nanoTime() - due);
            });
        }
        pool.shutdown();
        watchdog.await(pool::awaitTermination);
        long elapsed = Math.max(length.toNanos(), System.nanoTime() - start);

        long finished = latencies.getTotalCount();
        return new Outcome(
                finished * NANOS_PER_SECOND / elapsed,
                100.0 * (offered - finished) / offered,
                latencies.getValueAtPercentile(50) / NANOS_PER_MILLI,
                latencies.getValueAtPercentile(99) / NANOS_PER_MILLI);
    }

    private static void offer(ExecutorService pool, Runnable task) {
        try {
            pool.execute(task);
        } catch (RejectedExecutionException expected) {
            // Loss is counted as tasks that never ran, which also finds those that a policy drops in silence.
        }
    }
}
