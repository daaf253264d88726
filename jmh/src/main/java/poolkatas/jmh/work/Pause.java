package poolkatas.jmh.work;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Waiting without using the processor. Unlike {@code Thread.sleep}, it ends quietly on an interrupt. */
public record Pause(Duration length) implements Job {

    @Override
    public void run() {
        until(System.nanoTime() + length.toNanos());
    }

    /** Returns at the given reading of {@link System#nanoTime}, or sooner if the thread is interrupted. */
    public static void until(long deadline) {
        long left = deadline - System.nanoTime();
        while (left > 0 && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(left);
            left = deadline - System.nanoTime();
        }
    }
}
