package poolkatas.stress.future;

import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import poolkatas.stress.kit.Watchdog;

/** Puts the end of a future into words. */
final class Futures {

    private Futures() {}

    /** Waits under the watchdog, and returns the value, "cancelled", "failed" or "stuck". */
    static String get(Future<String> future) {
        return Watchdog.outcomeOf(() -> getUnwatched(future));
    }

    /** Saves the watchdog's bookkeeping, where that would take longer than the gap that a test aims at. */
    static String getUnwatched(Future<String> future) {
        try {
            return String.valueOf(future.get());
        } catch (CancellationException e) {
            return "cancelled";
        } catch (ExecutionException e) {
            return "failed";
        } catch (InterruptedException e) {
            return "interrupted";
        }
    }
}
