import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;

/**
 * Sends an alert to a phone through a push gateway that allows a fixed number of messages per second.
 *
 * <p>A rate limiter keeps the service within that allowance and is the limit. Using all of it takes about rate * mean
 * response time threads (Little's law); further threads only wait longer for their turn. A few responses are slow.
 */
public class PushAlertSender implements Runnable {
    private static final int MESSAGES_PER_SECOND = 1_400;
    private static final int BURST_MESSAGES = 20;
    private static final long NANOS_PER_MESSAGE = TimeUnit.SECONDS.toNanos(1) / MESSAGES_PER_SECOND;
    private static final long MIN_RESPONSE_MILLIS = 18;
    private static final long MAX_USUAL_RESPONSE_MILLIS = 30;
    private static final long SLOW_RESPONSE_MILLIS = 55;
    private static final double SLOW_RESPONSE_RATE = 0.08;

    private final Object scheduleLock = new Object();
    private long nextTurnNanos = System.nanoTime(); // Guarded by scheduleLock.

    @Override
    public void run() {
        try {
            // The wait happens outside the lock, so other threads can book their turns in the meantime.
            TimeUnit.NANOSECONDS.sleep(bookTurn());
            callGateway();
        } catch (InterruptedException e) {
            // Restore the flag so that the thread's owner still sees the request to stop.
            Thread.currentThread().interrupt();
        }
    }

    /** Books the next free turn to send and returns the nanoseconds until it comes. */
    private long bookTurn() {
        synchronized (scheduleLock) {
            long now = System.nanoTime();
            // Only a few unused turns are kept, or a quiet spell would be followed by a flood of messages.
            long oldestUsableTurn = now - BURST_MESSAGES * NANOS_PER_MESSAGE;
            // Values of nanoTime may wrap around, so they are compared by their difference.
            if (nextTurnNanos - oldestUsableTurn < 0) {
                nextTurnNanos = oldestUsableTurn;
            }
            long waitNanos = Math.max(0, nextTurnNanos - now);
            nextTurnNanos += NANOS_PER_MESSAGE;
            return waitNanos;
        }
    }

    private static void callGateway() throws InterruptedException {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        if (random.nextDouble() < SLOW_RESPONSE_RATE) {
            Thread.sleep(SLOW_RESPONSE_MILLIS);
        } else {
            Thread.sleep(random.nextLong(MIN_RESPONSE_MILLIS, MAX_USUAL_RESPONSE_MILLIS + 1));
        }
    }
}
