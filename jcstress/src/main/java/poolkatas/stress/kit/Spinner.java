package poolkatas.stress.kit;

import java.util.function.BooleanSupplier;

/** Shows whether one thread's write ever reaches another that does nothing but look for it. */
public final class Spinner {

    private Spinner() {}

    /**
     * For the actor of a termination test. If the condition reads only plain fields, the optimiser may read them once
     * and loop for ever. Nothing stops such a loop, so it gets a thread of its own that the actor can give up on.
     */
    public static void mustSee(BooleanSupplier condition) {
        Thread spinner = new RealThreads().newThread(() -> {
            while (!condition.getAsBoolean()) {
                // Not even Thread.onSpinWait(), which makes HotSpot read memory again.
            }
        });
        spinner.start();
        Watchdog.mustFinish(spinner::join);
    }
}
