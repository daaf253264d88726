import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/**
 * Fetches an account from a remote directory, checks its password with PBKDF2 and, on success, stores a session. Both
 * remote calls have capacity to spare, so the processor time spent on hashing limits throughput.
 */
public class PasswordLogin implements Callable<Boolean> {
    private static final int DIRECTORY_LOOKUP_MILLIS = 14;
    private static final int SESSION_WRITE_MILLIS = 5;
    private static final int MISTYPED_PERCENT = 10;
    // Far too few for real passwords; chosen to keep a task short.
    private static final int HASH_ITERATIONS = 4_000;
    private static final int HASH_BITS = 256;
    private static final byte[] SALT = {41, -7, 88, 3, -120, 64, 19, -55, 102, 9, -31, 77, 12, -98, 50, 26};
    private static final String PASSWORD = "lantern-over-the-harbour";

    private final byte[] storedHash = hash(PASSWORD);

    @Override
    public Boolean call() throws InterruptedException {
        boolean mistyped = ThreadLocalRandom.current().nextInt(100) < MISTYPED_PERCENT;
        String attempt = mistyped ? PASSWORD + "x" : PASSWORD;
        Thread.sleep(DIRECTORY_LOOKUP_MILLIS);
        boolean accepted = MessageDigest.isEqual(storedHash, hash(attempt));
        if (accepted) {
            Thread.sleep(SESSION_WRITE_MILLIS);
        }
        return accepted;
    }

    private static byte[] hash(String password) {
        PBEKeySpec spec = new PBEKeySpec(password.toCharArray(), SALT, HASH_ITERATIONS, HASH_BITS);
        try {
            return SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                    .generateSecret(spec)
                    .getEncoded();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("This JDK cannot compute PBKDF2", e);
        }
    }
}
