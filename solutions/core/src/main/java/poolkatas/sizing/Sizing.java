package poolkatas.sizing;

import java.time.Duration;

/**
 * Predicts a pool's threads and queue length. Each answer is Little's law: the number of tasks in a place is the rate
 * at which they pass through, times how long each stays.
 *
 * <p>Every method throws {@link IllegalArgumentException} for a count below 1, a rate that is not a finite number above
 * 0, or a utilisation that is not above 0 and at most 1. A count too large for an {@code int} comes back as
 * {@link Integer#MAX_VALUE}. Durations count to the nanosecond.
 */
public final class Sizing {

    private static final double NANOS_PER_SECOND = 1e9;

    private Sizing() {}

    /**
     * The threads that keep the cores busy for the given share of their time, to the nearest whole thread and at least
     * 1.
     */
    public static int threadsForCores(TaskProfile task, int cores, double utilisation) {
        requirePositive("cores", cores);
        requireShare(utilisation);
        // total / compute is the textbook's 1 + wait / compute.
        return nearest(cores * utilisation * ratio(task.total(), task.compute()));
    }

    /**
     * The threads that keep all the connections busy, when a task holds one for just the time that it waits. To the
     * nearest whole thread.
     *
     * @throws IllegalArgumentException if the task never waits
     */
    public static int threadsForConnections(TaskProfile task, int connections) {
        requirePositive("connections", connections);
        if (task.waiting().isZero()) {
            throw new IllegalArgumentException("A task that never waits holds no connection");
        }
        // A connection is to waiting what a core is to computing.
        return nearest(connections * ratio(task.total(), task.waiting()));
    }

    /**
     * The most tasks a second that can finish, given these threads, cores and connections. A task that never waits
     * needs no connection.
     */
    public static double throughput(TaskProfile task, int threads, int cores, int connections) {
        requirePositive("threads", threads);
        requirePositive("cores", cores);
        requirePositive("connections", connections);
        double byThreads = threads / seconds(task.total());
        double byCores = cores / seconds(task.compute());
        // With no waiting this divides by zero, and infinity is the right answer: no limit.
        double byConnections = connections / seconds(task.waiting());
        return Math.min(byThreads, Math.min(byCores, byConnections));
    }

    /** The fewest threads that serve this many tasks a second while busy for at most the given share of their time. */
    public static int threadsForRate(TaskProfile task, double tasksPerSecond, double utilisation) {
        requireRate(tasksPerSecond);
        requireShare(utilisation);
        // Up, because a pool that is short by a fraction of a thread falls further behind for ever.
        return (int) Math.ceil(tasksDuring(task.total(), tasksPerSecond) / utilisation);
    }

    /**
     * The longest queue whose last task still finishes within {@code latency} of joining it, in a pool that finishes
     * this many tasks a second. 0 if the task's own time leaves nothing for queueing.
     */
    public static int queueCapacity(TaskProfile task, double tasksPerSecond, Duration latency) {
        requireRate(tasksPerSecond);
        Duration inQueue = latency.minus(task.total());
        // Down, because one place too many breaks the promise. The cast rounds down and stops at MAX_VALUE.
        return (int) Math.max(0, tasksDuring(inQueue, tasksPerSecond));
    }

    // Multiplying first keeps whole answers whole: 100 * 0.07 is 7.000000000000001, which would round up to 8.
    private static double tasksDuring(Duration time, double tasksPerSecond) {
        return tasksPerSecond * time.toNanos() / NANOS_PER_SECOND;
    }

    private static double seconds(Duration time) {
        return time.toNanos() / NANOS_PER_SECOND;
    }

    private static double ratio(Duration dividend, Duration divisor) {
        return (double) dividend.toNanos() / divisor.toNanos();
    }

    private static int nearest(double threads) {
        // Casting a long to an int would wrap round instead.
        return Math.clamp(Math.round(threads), 1, Integer.MAX_VALUE);
    }

    private static void requirePositive(String name, int count) {
        if (count < 1) {
            throw new IllegalArgumentException(name + " must be at least 1, but is " + count);
        }
    }

    private static void requireRate(double tasksPerSecond) {
        if (!Double.isFinite(tasksPerSecond) || tasksPerSecond <= 0) {
            throw new IllegalArgumentException("The rate must be finite and above 0, but is " + tasksPerSecond);
        }
    }

    private static void requireShare(double utilisation) {
        // Asked this way round, the check also refuses NaN.
        if (!(utilisation > 0 && utilisation <= 1)) {
            throw new IllegalArgumentException("utilisation must be above 0 and at most 1, but is " + utilisation);
        }
    }
}
