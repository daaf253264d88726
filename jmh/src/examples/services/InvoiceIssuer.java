import java.util.concurrent.Callable;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Issues an invoice: fetches the order, stores the invoice under the next number and sends it to the archive.
 *
 * <p>Invoice numbers may have no gaps, so one lock is held until the invoice is stored. That lock is the limit. A call
 * holds it for a fifth of its time, so about five threads keep it busy and any others queue for it.
 */
public class InvoiceIssuer implements Callable<Long> {
    private static final long FETCH_ORDER_MILLIS = 7;
    private static final long STORE_INVOICE_MILLIS = 3;
    private static final long ARCHIVE_MILLIS = 5;
    private static final long NOT_ISSUED = -1;

    // Fair, so that invoices are numbered in the order in which they became ready.
    private final Lock numberingLock = new ReentrantLock(true);
    private long lastNumber; // Guarded by numberingLock.

    /** Returns the invoice's number, or -1 if the thread was interrupted before the invoice was stored. */
    @Override
    public Long call() {
        long number = NOT_ISSUED;
        try {
            // The fetch and the archiving stay outside the lock, so that different calls can overlap there.
            waitForRemoteCall(FETCH_ORDER_MILLIS);
            number = storeUnderNextNumber();
            waitForRemoteCall(ARCHIVE_MILLIS);
        } catch (InterruptedException e) {
            // Restore the flag so that the thread's owner still sees the request to stop.
            Thread.currentThread().interrupt();
        }
        return number;
    }

    private long storeUnderNextNumber() throws InterruptedException {
        numberingLock.lockInterruptibly();
        try {
            waitForRemoteCall(STORE_INVOICE_MILLIS);
            // Counting only after the write means that a write which was cut short uses up no number.
            lastNumber++;
            return lastNumber;
        } finally {
            numberingLock.unlock();
        }
    }

    private static void waitForRemoteCall(long millis) throws InterruptedException {
        Thread.sleep(millis);
    }
}
