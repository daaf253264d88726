package poolkatas.overflow;

import java.time.Duration;

/**
 * What a {@link JdbcJobStore} allows.
 *
 * @param limit the most jobs that {@code add} lets the store hold, leased ones included and set-aside ones not
 * @param lease how long a claimer has to answer; make it longer than the slowest job
 * @param attempts how often a job is tried before it is set aside
 * @param retryDelay how long a job waits after a failed attempt
 */
public record StoreRules(long limit, Duration lease, int attempts, Duration retryDelay) {

    // Far beyond any use, and far from overflowing when added to the time in milliseconds.
    private static final Duration LONGEST = Duration.ofDays(365);

    public StoreRules {
        if (limit < 1 || attempts < 1) {
            throw new IllegalArgumentException(
                    "limit and attempts must be at least 1, but are " + limit + " and " + attempts);
        }
        checkRange("lease", lease, Duration.ofMillis(1));
        checkRange("retryDelay", retryDelay, Duration.ZERO);
    }

    private static void checkRange(String name, Duration time, Duration shortest) {
        if (time.compareTo(shortest) < 0 || time.compareTo(LONGEST) > 0) {
            throw new IllegalArgumentException(
                    "%s must be between %d ms and a year, but is %s".formatted(name, shortest.toMillis(), time));
        }
    }
}
