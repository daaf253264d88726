import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;

/**
 * Hashes a file, usually small but sometimes large, sends it over a simulated uplink and waits for the acknowledgement.
 * The bandwidth of the uplink, which all uploads share, limits it.
 */
public class BackupUploader implements Callable<byte[]> {
    private static final int SMALL_FILE_BYTES = 16_000;
    private static final int LARGE_FILE_BYTES = 240_000;
    private static final double LARGE_FILE_SHARE = 0.08;
    private static final long UPLINK_BYTES_PER_SECOND = 25_000_000;
    private static final long ROUND_TRIP_NANOS = TimeUnit.MILLISECONDS.toNanos(22);
    private static final long CONTENT_SEED = 37;

    private final byte[] content = new byte[LARGE_FILE_BYTES];
    private long uplinkFreeAt = System.nanoTime();

    public BackupUploader() {
        new Random(CONTENT_SEED).nextBytes(content);
    }

    @Override
    public byte[] call() throws InterruptedException, NoSuchAlgorithmException {
        boolean large = ThreadLocalRandom.current().nextDouble() < LARGE_FILE_SHARE;
        int size = large ? LARGE_FILE_BYTES : SMALL_FILE_BYTES;
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        digest.update(content, 0, size);
        long acknowledgedAt = reserveUplink(size) + ROUND_TRIP_NANOS;
        TimeUnit.NANOSECONDS.sleep(acknowledgedAt - System.nanoTime());
        return digest.digest();
    }

    private synchronized long reserveUplink(int bytes) {
        long now = System.nanoTime();
        // An idle link cannot save its bandwidth for later.
        if (uplinkFreeAt - now < 0) {
            uplinkFreeAt = now;
        }
        uplinkFreeAt += TimeUnit.SECONDS.toNanos(bytes) / UPLINK_BYTES_PER_SECOND;
        return uplinkFreeAt;
    }
}
