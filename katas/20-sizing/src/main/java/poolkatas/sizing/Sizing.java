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

    private Sizing() {}

    /**
     * The threads that keep the cores busy for the given share of their time, to the nearest whole thread and at least
     * 1.
     */
    public static int threadsForCores(TaskProfile task, int cores, double utilisation) {
        throw new UnsupportedOperationException("TODO: write Sizing.threadsForCores");
    }

    /**
     * The threads that keep all the connections busy, when a task holds one for just the time that it waits. To the
     * nearest whole thread.
     *
     * @throws IllegalArgumentException if the task never waits
     */
    public static int threadsForConnections(TaskProfile task, int connections) {
        throw new UnsupportedOperationException("TODO: write Sizing.threadsForConnections");
    }

    /**
     * The most tasks a second that can finish, given these threads, cores and connections. A task that never waits
     * needs no connection.
     */
    public static double throughput(TaskProfile task, int threads, int cores, int connections) {
        throw new UnsupportedOperationException("TODO: write Sizing.throughput");
    }

    /** The fewest threads that serve this many tasks a second while busy for at most the given share of their time. */
    public static int threadsForRate(TaskProfile task, double tasksPerSecond, double utilisation) {
        throw new UnsupportedOperationException("TODO: write Sizing.threadsForRate");
    }

    /**
     * The longest queue whose last task still finishes within {@code latency} of joining it, in a pool that finishes
     * this many tasks a second. 0 if the task's own time leaves nothing for queueing.
     */
    public static int queueCapacity(TaskProfile task, double tasksPerSecond, Duration latency) {
        throw new UnsupportedOperationException("TODO: write Sizing.queueCapacity");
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
