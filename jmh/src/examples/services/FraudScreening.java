import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;

/**
 * Fetches a payment's features from a remote store, then scores how closely it resembles known fraud. The fetches, a
 * few of them slow, overlap freely, so throughput grows until the scoring keeps every core busy.
 */
public class FraudScreening implements Callable<Double> {
    private static final double MEDIAN_FETCH_MICROS = 11_000;
    private static final double FETCH_SPREAD = 0.5;
    private static final long MAX_FETCH_MICROS = 50_000;
    private static final int FEATURES = 8;
    private static final int KNOWN_CASES = 4_000;
    private static final int SCORING_SCALES = 20;
    private static final long MODEL_SEED = 29;

    private final double[][] knownCases = new double[KNOWN_CASES][];

    public FraudScreening() {
        Random random = new Random(MODEL_SEED);
        for (int i = 0; i < knownCases.length; i++) {
            knownCases[i] = random.doubles(FEATURES).toArray();
        }
    }

    @Override
    public Double call() throws InterruptedException {
        double[] payment = fetchFeatures();
        double resemblance = 0;
        for (double[] knownCase : knownCases) {
            double squaredDistance = 0;
            for (int i = 0; i < FEATURES; i++) {
                double difference = payment[i] - knownCase[i];
                squaredDistance += difference * difference;
            }
            for (int scale = 1; scale <= SCORING_SCALES; scale++) {
                resemblance += Math.exp(-scale * squaredDistance);
            }
        }
        return resemblance / (KNOWN_CASES * SCORING_SCALES);
    }

    private static double[] fetchFeatures() throws InterruptedException {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        long fetchMicros = Math.round(MEDIAN_FETCH_MICROS * Math.exp(FETCH_SPREAD * random.nextGaussian()));
        TimeUnit.MICROSECONDS.sleep(Math.min(fetchMicros, MAX_FETCH_MICROS));
        return random.doubles(FEATURES).toArray();
    }
}
