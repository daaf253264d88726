package poolkatas.sizing;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;

/** Decimal arithmetic, with one division and one rounding for each answer. */
public final class Sizing {

    private Sizing() {}

    public static int threadsForCores(TaskProfile task, int cores, double utilisation) {
        BigDecimal busyCores = count(cores).multiply(share(utilisation));
        return Math.max(
                1, whole(busyCores.multiply(seconds(task.total())), seconds(task.compute()), RoundingMode.HALF_EVEN));
    }

    public static int threadsForConnections(TaskProfile task, int connections) {
        require(!task.waiting().isZero(), "the task never waits");
        return whole(
                count(connections).multiply(seconds(task.total())), seconds(task.waiting()), RoundingMode.HALF_EVEN);
    }

    public static double throughput(TaskProfile task, int threads, int cores, int connections) {
        // The time between two tasks' ends is the longest that any resource imposes.
        return 1
                / Math.max(
                        gap(task.total(), threads),
                        Math.max(gap(task.compute(), cores), gap(task.waiting(), connections)));
    }

    public static int threadsForRate(TaskProfile task, double tasksPerSecond, double utilisation) {
        return whole(rate(tasksPerSecond).multiply(seconds(task.total())), share(utilisation), RoundingMode.CEILING);
    }

    public static int queueCapacity(TaskProfile task, double tasksPerSecond, Duration latency) {
        BigDecimal spare = seconds(latency).subtract(seconds(task.total())).max(BigDecimal.ZERO);
        return whole(rate(tasksPerSecond).multiply(spare), BigDecimal.ONE, RoundingMode.FLOOR);
    }

    private static double gap(Duration held, int servers) {
        return seconds(held).doubleValue() / count(servers).doubleValue();
    }

    private static int whole(BigDecimal dividend, BigDecimal divisor, RoundingMode rounding) {
        return dividend.divide(divisor, 0, rounding)
                .min(BigDecimal.valueOf(Integer.MAX_VALUE))
                .intValueExact();
    }

    private static BigDecimal seconds(Duration time) {
        return BigDecimal.valueOf(time.getSeconds()).add(BigDecimal.valueOf(time.getNano(), 9));
    }

    private static BigDecimal count(int count) {
        require(count >= 1, "a count is below 1");
        return BigDecimal.valueOf(count);
    }

    private static BigDecimal share(double utilisation) {
        require(utilisation > 0 && utilisation <= 1, "the utilisation is not a share");
        return BigDecimal.valueOf(utilisation);
    }

    private static BigDecimal rate(double perSecond) {
        require(perSecond > 0 && Double.isFinite(perSecond), "the rate is not a positive number");
        return BigDecimal.valueOf(perSecond);
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem);
        }
    }
}
