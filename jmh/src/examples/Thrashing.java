import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/** Calls a service that slows down under load so badly that too many callers get less done. */
public class Thrashing implements Callable<Void> {

    private final AtomicInteger callers = new AtomicInteger();

    @Override
    public Void call() {
        double crowding = callers.incrementAndGet() / 20.0;
        LockSupport.parkNanos((long) (4_000_000 * (1 + Math.pow(crowding, 3))));
        callers.decrementAndGet();
        return null;
    }
}
