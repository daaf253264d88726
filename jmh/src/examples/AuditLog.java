import java.util.concurrent.Callable;

/** Waits 13 ms for a service, then takes 2 ms to write a log that only one thread can write at a time. */
public class AuditLog implements Callable<Void> {

    private final Object log = new Object();

    @Override
    public Void call() throws InterruptedException {
        Thread.sleep(13);
        synchronized (log) {
            Thread.sleep(2);
        }
        return null;
    }
}
