import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Waits for a shopper's profile from a store with ample capacity, then scores the whole catalogue against it. The cores
 * limit it once there are enough threads to cover the waiting.
 */
public class ProductRecommender implements Callable<Integer> {
    private static final int PRODUCTS = 2_000;
    private static final int FEATURES = 48;
    private static final int MIN_FETCH_MILLIS = 10;
    private static final int MAX_FETCH_MILLIS = 18;
    private static final long CATALOGUE_SEED = 23;

    private final double[][] catalogue = new double[PRODUCTS][];

    public ProductRecommender() {
        Random random = new Random(CATALOGUE_SEED);
        for (int product = 0; product < PRODUCTS; product++) {
            catalogue[product] = random.doubles(FEATURES).toArray();
        }
    }

    @Override
    public Integer call() throws InterruptedException {
        double[] profile = fetchProfile();
        int bestProduct = 0;
        double bestScore = Double.NEGATIVE_INFINITY;
        for (int product = 0; product < PRODUCTS; product++) {
            double score = 0;
            for (int feature = 0; feature < FEATURES; feature++) {
                double gap = profile[feature] - catalogue[product][feature];
                score += Math.exp(-gap * gap);
            }
            if (score > bestScore) {
                bestScore = score;
                bestProduct = product;
            }
        }
        return bestProduct;
    }

    private static double[] fetchProfile() throws InterruptedException {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        Thread.sleep(random.nextInt(MIN_FETCH_MILLIS, MAX_FETCH_MILLIS + 1));
        return random.doubles(FEATURES).toArray();
    }
}
