import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.random.RandomGenerator;

/**
 * Takes a claim through three stages: reading its scanned pages, checking the policy and opening a case. Each stage
 * admits a fixed number of callers, and durations vary with the page count. The policy system has the lowest capacity
 * and limits throughput, although reading the pages takes longer.
 */
public final class InsuranceClaimIntake implements Runnable {
    private static final Duration TIME_PER_PAGE = Duration.ofMillis(4);
    private static final Duration POLICY_CHECK = Duration.ofMillis(9);
    private static final Duration CASE_CREATION = Duration.ofMillis(3);
    private static final int MAX_PAGES = 6;

    private final Semaphore textRecognizers = new Semaphore(8, true);
    private final Semaphore policySessions = new Semaphore(3, true);
    private final Semaphore caseWriters = new Semaphore(2, true);
    private final AtomicLong reservedCents = new AtomicLong();

    public InsuranceClaimIntake() {}

    @Override
    public void run() {
        RandomGenerator random = ThreadLocalRandom.current();
        int pages = random.nextInt(1, MAX_PAGES + 1);
        try {
            occupy(textRecognizers, TIME_PER_PAGE.multipliedBy(pages));
            long claimedCents = random.longs(pages, 2_000, 90_000).sum();
            occupy(policySessions, POLICY_CHECK);
            occupy(caseWriters, CASE_CREATION);
            reservedCents.addAndGet(claimedCents);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private static void occupy(Semaphore stage, Duration duration) throws InterruptedException {
        stage.acquire();
        try {
            Thread.sleep(duration);
        } finally {
            stage.release();
        }
    }
}
