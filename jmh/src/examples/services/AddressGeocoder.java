import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;

/**
 * Looks up the coordinates of an address with a slow outside provider. The contract allows a fixed number of requests a
 * second, so once that quota is used up, further threads only wait for their turn.
 */
public class AddressGeocoder implements Callable<AddressGeocoder.Position> {
    private static final int REQUESTS_PER_SECOND = 900;
    private static final long REQUEST_SPACING_NANOS = TimeUnit.SECONDS.toNanos(1) / REQUESTS_PER_SECOND;
    private static final long BURST_ALLOWANCE_NANOS = 10 * REQUEST_SPACING_NANOS;
    private static final int MIN_RESPONSE_MILLIS = 32;
    private static final int MAX_RESPONSE_MILLIS = 52;
    private static final double MAX_LATITUDE = 90;
    private static final double MAX_LONGITUDE = 180;

    public record Position(double latitude, double longitude) {}

    private long nextTurnNanos = System.nanoTime();

    @Override
    public Position call() throws InterruptedException {
        TimeUnit.NANOSECONDS.sleep(reserveTurn());
        ThreadLocalRandom random = ThreadLocalRandom.current();
        Thread.sleep(random.nextInt(MIN_RESPONSE_MILLIS, MAX_RESPONSE_MILLIS + 1));
        return new Position(
                random.nextDouble(-MAX_LATITUDE, MAX_LATITUDE), random.nextDouble(-MAX_LONGITUDE, MAX_LONGITUDE));
    }

    private synchronized long reserveTurn() {
        long now = System.nanoTime();
        // A quiet spell earns only a short burst, because the provider does not carry unused quota over.
        long delayNanos = Math.max(nextTurnNanos - now, -BURST_ALLOWANCE_NANOS);
        nextTurnNanos = now + delayNanos + REQUEST_SPACING_NANOS;
        return Math.max(delayNanos, 0);
    }
}
