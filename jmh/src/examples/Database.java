import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;

/** Waits 5 ms for a cache, then holds one of 12 connections for a query of 6 to 14 ms. */
public class Database implements Callable<Void> {

    private final Semaphore connections = new Semaphore(12, true);

    @Override
    public Void call() throws InterruptedException {
        Thread.sleep(5);
        connections.acquire();
        try {
            Thread.sleep(ThreadLocalRandom.current().nextInt(6, 15));
        } finally {
            connections.release();
        }
        return null;
    }
}
