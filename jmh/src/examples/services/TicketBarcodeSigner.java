import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.LongAdder;

/**
 * Has the barcode of a train ticket signed by a hardware security module, then delivers the ticket to a wallet app.
 *
 * <p>Each module signs one barcode at a time, and their number is the limit. Calls are steady and spend a quarter of
 * their time signing, so about four threads per module keep all the modules busy.
 */
public class TicketBarcodeSigner implements Runnable {
    private static final int MODULE_COUNT = 6;
    private static final long LOAD_BOOKING_MILLIS = 12;
    private static final long SIGN_MILLIS = 10;
    private static final long DELIVER_MILLIS = 18;

    /** Stands for one signing device, which must not be used by two threads at once. */
    private static final class SecurityModule {
        void sign() throws InterruptedException {
            // The device does the computing, so the calling thread only waits.
            Thread.sleep(SIGN_MILLIS);
        }
    }

    // Taking a module out of the queue gives a thread sole use of it, so the modules need no locks of their own.
    private final BlockingQueue<SecurityModule> idleModules = new ArrayBlockingQueue<>(MODULE_COUNT, true);
    private final LongAdder deliveredTickets = new LongAdder();

    public TicketBarcodeSigner() {
        for (int i = 0; i < MODULE_COUNT; i++) {
            idleModules.add(new SecurityModule());
        }
    }

    @Override
    public void run() {
        try {
            Thread.sleep(LOAD_BOOKING_MILLIS); // Stands for the call to the booking service.
            signBarcode();
            Thread.sleep(DELIVER_MILLIS); // Stands for the call to the wallet provider.
            deliveredTickets.increment();
        } catch (InterruptedException e) {
            // Restore the flag so that the thread's owner still sees the request to stop.
            Thread.currentThread().interrupt();
        }
    }

    /** Returns how many tickets have been delivered so far. */
    public long deliveredTickets() {
        return deliveredTickets.sum();
    }

    private void signBarcode() throws InterruptedException {
        SecurityModule module = idleModules.take();
        try {
            module.sign();
        } finally {
            // There is always room, and unlike put, add cannot be interrupted and so lose the module.
            idleModules.add(module);
        }
    }
}
