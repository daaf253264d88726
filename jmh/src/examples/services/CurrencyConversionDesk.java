import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;

/**
 * Loads a batch of foreign payments and totals them in the home currency. Most batches use a cached rate and finish
 * quickly; the others need a live rate from a bank. The bank allows few simultaneous sessions, so this slow minority
 * limits throughput for all.
 */
public final class CurrencyConversionDesk implements Callable<BigDecimal> {
    private static final int BANK_SESSION_COUNT = 4;
    private static final int PAYMENTS_PER_BATCH = 800;
    private static final double LIVE_RATE_SHARE = 0.2;
    private static final Duration BATCH_LOAD = Duration.ofMillis(3);

    private final Semaphore bankSessions = new Semaphore(BANK_SESSION_COUNT, true);
    private volatile BigDecimal cachedRate = new BigDecimal("1.08450");

    public CurrencyConversionDesk() {}

    @Override
    public BigDecimal call() {
        RandomGenerator random = ThreadLocalRandom.current();
        try {
            Thread.sleep(BATCH_LOAD);
            BigDecimal rate = random.nextDouble() < LIVE_RATE_SHARE ? fetchLiveRate(random) : cachedRate;
            return convertBatch(rate, random);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return BigDecimal.ZERO;
        }
    }

    private BigDecimal fetchLiveRate(RandomGenerator random) throws InterruptedException {
        bankSessions.acquire();
        try {
            Thread.sleep(random.nextLong(14, 27));
            BigDecimal liveRate = BigDecimal.valueOf(random.nextLong(107_000, 110_000), 5);
            cachedRate = liveRate;
            return liveRate;
        } finally {
            bankSessions.release();
        }
    }

    private static BigDecimal convertBatch(BigDecimal rate, RandomGenerator random) {
        BigDecimal total = BigDecimal.ZERO;
        for (int i = 0; i < PAYMENTS_PER_BATCH; i++) {
            BigDecimal amount = BigDecimal.valueOf(random.nextLong(100, 500_000), 2);
            // Each payment is rounded on its own so that the total agrees with the customers' statements.
            total = total.add(amount.multiply(rate).setScale(2, RoundingMode.HALF_EVEN));
        }
        return total;
    }
}
