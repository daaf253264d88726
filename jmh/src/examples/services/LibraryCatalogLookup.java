import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Looks up a book for a library's website: asks a remote cache first and queries the database after a miss.
 *
 * <p>The pool of database connections is the limit. Cache hits need no connection and misses hold one for only part of
 * their time, so the task can use more threads than there are connections. Hits are quick and misses are slow.
 */
public class LibraryCatalogLookup implements Runnable {
    private static final int DATABASE_CONNECTIONS = 10;
    private static final double CACHE_HIT_RATE = 0.6;
    private static final long CACHE_READ_MILLIS = 4;
    private static final long CACHE_WRITE_MILLIS = 4;
    private static final long MIN_QUERY_MILLIS = 8;
    private static final long MAX_QUERY_MILLIS = 28;

    // One permit per connection. Fair, so that new arrivals cannot overtake a waiting reader again and again.
    private final Semaphore connections = new Semaphore(DATABASE_CONNECTIONS, true);

    @Override
    public void run() {
        try {
            if (!isFoundInCache()) {
                queryDatabase();
                // The connection is already back in the pool: it is too scarce to hold during another call.
                writeToCache();
            }
        } catch (InterruptedException e) {
            // Restore the flag so that the thread's owner still sees the request to stop.
            Thread.currentThread().interrupt();
        }
    }

    private static boolean isFoundInCache() throws InterruptedException {
        Thread.sleep(CACHE_READ_MILLIS);
        return ThreadLocalRandom.current().nextDouble() < CACHE_HIT_RATE;
    }

    private void queryDatabase() throws InterruptedException {
        // Acquired before the try block, so that an interrupted wait does not release a permit it never got.
        connections.acquire();
        try {
            // Books with many editions and copies take longer to load.
            Thread.sleep(ThreadLocalRandom.current().nextLong(MIN_QUERY_MILLIS, MAX_QUERY_MILLIS + 1));
        } finally {
            connections.release();
        }
    }

    private static void writeToCache() throws InterruptedException {
        Thread.sleep(CACHE_WRITE_MILLIS);
    }
}
