import java.util.Base64;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.zip.CRC32;

/**
 * Fetches a receipt, encodes it as an attachment and sends it over a pooled connection to a simulated mail relay. The
 * number of connections limits it.
 */
public class ReceiptMailer implements Callable<Long> {
    private static final int CONNECTIONS = 18;
    private static final int RECEIPT_BYTES = 12_000;
    private static final int FETCH_MILLIS = 12;
    private static final int MIN_SEND_MILLIS = 20;
    private static final int MAX_SEND_MILLIS = 40;

    private final BlockingQueue<RelayConnection> idleConnections = new ArrayBlockingQueue<>(CONNECTIONS, true);

    public ReceiptMailer() {
        for (int i = 0; i < CONNECTIONS; i++) {
            idleConnections.add(new RelayConnection());
        }
    }

    @Override
    public Long call() throws InterruptedException {
        Thread.sleep(FETCH_MILLIS);
        byte[] receipt = new byte[RECEIPT_BYTES];
        ThreadLocalRandom.current().nextBytes(receipt);
        byte[] attachment = Base64.getMimeEncoder().encode(receipt);
        RelayConnection connection = idleConnections.take();
        try {
            return connection.send(attachment);
        } finally {
            idleConnections.add(connection);
        }
    }

    private static final class RelayConnection {
        private final CRC32 checksum = new CRC32();

        long send(byte[] message) throws InterruptedException {
            checksum.reset();
            checksum.update(message);
            Thread.sleep(ThreadLocalRandom.current().nextInt(MIN_SEND_MILLIS, MAX_SEND_MILLIS + 1));
            return checksum.getValue();
        }
    }
}
