package poolkatas.stress.kit;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lets one actor interrupt the other's thread, and that thread find out for certain whether it was hit. */
public final class InterruptWindow {

    private volatile @Nullable Thread target;
    private volatile boolean closed;

    /** Makes the calling thread the target. */
    public void open() {
        target = Thread.currentThread();
    }

    /** Does something that may interrupt the target, and then closes the window. */
    public void strike(Consumer<Thread> action) {
        action.accept(Objects.requireNonNull(target));
        closed = true;
    }

    /** For the target: waits until the window has closed, clears the flag, and says whether it was set. */
    public boolean wasHit() {
        Sample.spinUntil(() -> closed);
        return Thread.interrupted();
    }
}
