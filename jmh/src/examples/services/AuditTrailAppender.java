import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Looks up who made a change and appends a record of it to a tamper-evident audit trail. Each record includes the hash
 * of the one before, so the lock that lets only one be written at a time is the limit.
 */
public class AuditTrailAppender implements Callable<Long> {
    private static final int DIRECTORY_LOOKUP_MILLIS = 8;
    private static final int DURABLE_WRITE_MILLIS = 2;
    private static final int EMPLOYEES = 5_000;

    private final Lock trailLock = new ReentrantLock();
    private byte[] previousHash = new byte[0];
    private long lastSequence;

    @Override
    public Long call() throws InterruptedException, NoSuchAlgorithmException {
        byte[] entry = (lookUpEmployee() + " changed a permission").getBytes(StandardCharsets.UTF_8);
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        digest.update(entry);
        trailLock.lockInterruptibly();
        try {
            byte[] hash = digest.digest(previousHash);
            // The write stays inside the lock so that a crash cannot leave a gap in the chain.
            Thread.sleep(DURABLE_WRITE_MILLIS);
            previousHash = hash;
            return ++lastSequence;
        } finally {
            trailLock.unlock();
        }
    }

    private static String lookUpEmployee() throws InterruptedException {
        Thread.sleep(DIRECTORY_LOOKUP_MILLIS);
        return "employee-" + ThreadLocalRandom.current().nextInt(EMPLOYEES);
    }
}
