package poolkatas.stress.kit;

import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;

/** A task that does nothing but count its runs. */
public final class CountedTask implements Runnable {

    private final AtomicInteger runs = new AtomicInteger();

    @Override
    public void run() {
        runs.incrementAndGet();
    }

    public boolean hasRun() {
        return runs.get() > 0;
    }

    /** Its part of an outcome: "never ran", "ran once" or "ran 2 times". */
    public String fate() {
        int count = runs.get();
        return switch (count) {
            case 0 -> "never ran";
            case 1 -> "ran once";
            default -> "ran " + count + " times";
        };
    }

    /** Hands this task to the executor, and says whether it was "accepted" or "rejected". */
    public String submitTo(Executor executor) {
        try {
            executor.execute(this);
            return "accepted";
        } catch (RejectedExecutionException e) {
            return "rejected";
        }
    }
}
