import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;

/**
 * Checks a patient's consent, loads the pulse readings from a database and returns their median. Query times have a
 * long tail. The pool of database connections limits throughput.
 */
public final class PatientChartLoader implements Callable<Integer> {
    private static final int CONNECTION_COUNT = 13;
    private static final int READING_COUNT = 1_200;
    private static final int NO_READING = -1;
    private static final Duration CONSENT_CHECK = Duration.ofMillis(7);
    private static final double MEDIAN_QUERY_MICROS = 12_000;
    private static final long SLOWEST_QUERY_MICROS = 45_000;

    // Fair, so that a clinician who has waited longest gets the next connection.
    private final Semaphore connections = new Semaphore(CONNECTION_COUNT, true);

    public PatientChartLoader() {}

    @Override
    public Integer call() {
        try {
            Thread.sleep(CONSENT_CHECK);
            int[] readings = queryReadings(ThreadLocalRandom.current());
            Arrays.sort(readings);
            return readings[readings.length / 2];
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return NO_READING;
        }
    }

    private int[] queryReadings(RandomGenerator random) throws InterruptedException {
        long micros = Math.round(MEDIAN_QUERY_MICROS * Math.exp(random.nextGaussian(0, 0.55)));
        connections.acquire();
        try {
            Thread.sleep(Duration.ofNanos(Math.min(micros, SLOWEST_QUERY_MICROS) * 1_000));
        } finally {
            connections.release();
        }
        return random.ints(READING_COUNT, 48, 130).toArray();
    }
}
