import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Checks a bidder's deposit with an account service, then records a bid in a live auction. Durations are steady. Bids
 * are replicated one at a time under a single lock, which limits throughput.
 */
public final class AuctionBidRecorder implements Callable<Long> {
    private static final Duration DEPOSIT_CHECK = Duration.ofMillis(11);
    private static final Duration REPLICA_ACKNOWLEDGEMENT = Duration.ofNanos(1_600_000);
    private static final int HISTORY_LENGTH = 256;

    private final ReentrantLock auctionLock = new ReentrantLock();
    private final long[] recentBidsInCents = new long[HISTORY_LENGTH];
    private int newestSlot;

    public AuctionBidRecorder() {}

    @Override
    public Long call() {
        long raiseInCents = ThreadLocalRandom.current().nextLong(1, 21) * 50;
        waitFor(DEPOSIT_CHECK);
        auctionLock.lock();
        try {
            long bidInCents = recentBidsInCents[newestSlot] + raiseInCents;
            newestSlot = (newestSlot + 1) % HISTORY_LENGTH;
            recentBidsInCents[newestSlot] = bidInCents;
            // The lock stays held so that the replica sees bids in the order in which they were accepted.
            waitFor(REPLICA_ACKNOWLEDGEMENT);
            return bidInCents;
        } finally {
            auctionLock.unlock();
        }
    }

    private static void waitFor(Duration duration) {
        long remaining = duration.toNanos();
        long deadline = System.nanoTime() + remaining;
        // Parking can end early, for instance on a wake-up left over from the lock.
        while (remaining > 0 && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(remaining);
            remaining = deadline - System.nanoTime();
        }
    }
}
