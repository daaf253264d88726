import java.util.BitSet;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Waits for a card check, then takes a seat and saves the booking while holding the venue's lock. That one lock limits
 * it: card checks overlap, but saves do not.
 */
public class SeatReservation implements Callable<Integer> {
    private static final int SEATS = 20_000;
    private static final int MIN_CARD_CHECK_MILLIS = 8;
    private static final int MAX_CARD_CHECK_MILLIS = 16;
    private static final int SAVE_MILLIS = 2;

    private final Lock venueLock = new ReentrantLock();
    private final BitSet takenSeats = new BitSet(SEATS);

    @Override
    public Integer call() throws InterruptedException {
        Thread.sleep(ThreadLocalRandom.current().nextInt(MIN_CARD_CHECK_MILLIS, MAX_CARD_CHECK_MILLIS + 1));
        venueLock.lockInterruptibly();
        try {
            int seat = takenSeats.nextClearBit(0);
            if (seat == SEATS) {
                // A sold-out show gives way to the next one, so sales never stop.
                takenSeats.clear();
                seat = 0;
            }
            // Saving under the lock keeps two buyers from being promised the same seat.
            Thread.sleep(SAVE_MILLIS);
            takenSeats.set(seat);
            return seat;
        } finally {
            venueLock.unlock();
        }
    }
}
