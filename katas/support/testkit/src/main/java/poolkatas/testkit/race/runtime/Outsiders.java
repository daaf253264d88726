package poolkatas.testkit.race.runtime;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Notices a thread that the explorer did not start, such as a Timer's, inside the code under test. */
final class Outsiders {

    private static final AtomicReference<@Nullable String> SEEN = new AtomicReference<>();

    private Outsiders() {}

    static IllegalStateException refuse() {
        String message = "The race explorer cannot schedule the thread \""
                + Thread.currentThread().getName()
                + "\", which the JDK started. Start threads with new Thread(...) or a ThreadFactory.";
        SEEN.set(message);
        return new IllegalStateException(message);
    }

    /** What went wrong since the last call, if anything. */
    static @Nullable String takeComplaint() {
        return SEEN.getAndSet(null);
    }
}
