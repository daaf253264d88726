import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Calls a service that takes 30 ms and lets in 1,250 calls a second. */
public class RateLimited implements Callable<Void> {

    private static final long NANOS_BETWEEN_CALLS = 800_000;

    private final AtomicLong lastTurn = new AtomicLong(System.nanoTime());

    @Override
    public Void call() throws InterruptedException {
        long now = System.nanoTime();
        long untilTurn = lastTurn.updateAndGet(last -> now + Math.max(0, last + NANOS_BETWEEN_CALLS - now)) - now;
        TimeUnit.NANOSECONDS.sleep(untilTurn + TimeUnit.MILLISECONDS.toNanos(30));
        return null;
    }
}
