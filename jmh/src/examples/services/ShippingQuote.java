import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Validates an address remotely, then prices a parcel from a cached tariff or, on a miss, by asking the carrier. The
 * carrier allows only a few calls at once, so the slow misses limit throughput and hold up the hits behind them.
 */
public class ShippingQuote implements Callable<Long> {
    private static final int ADDRESS_CHECK_MILLIS = 7;
    private static final int CACHE_HIT_PERCENT = 70;
    private static final int CARRIER_CONNECTIONS = 12;
    private static final int CARRIER_MIN_MILLIS = 18;
    private static final int CARRIER_MAX_MILLIS = 46;
    private static final int MAX_PARCEL_GRAMS = 30_000;
    private static final long BASE_CENTS = 450;
    private static final long CENTS_PER_KILOGRAM = 85;

    private final Semaphore carrierConnections = new Semaphore(CARRIER_CONNECTIONS, true);

    @Override
    public Long call() throws InterruptedException {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        int grams = random.nextInt(1, MAX_PARCEL_GRAMS + 1);
        Thread.sleep(ADDRESS_CHECK_MILLIS);
        boolean cached = random.nextInt(100) < CACHE_HIT_PERCENT;
        long centsPerKilogram = cached ? CENTS_PER_KILOGRAM : fetchTariff();
        return BASE_CENTS + centsPerKilogram * grams / 1_000;
    }

    private long fetchTariff() throws InterruptedException {
        carrierConnections.acquire();
        try {
            Thread.sleep(ThreadLocalRandom.current().nextInt(CARRIER_MIN_MILLIS, CARRIER_MAX_MILLIS + 1));
            return CENTS_PER_KILOGRAM;
        } finally {
            carrierConnections.release();
        }
    }
}
