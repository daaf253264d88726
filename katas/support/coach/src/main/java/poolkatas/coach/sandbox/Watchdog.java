package poolkatas.coach.sandbox;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import poolkatas.coach.build.Threads;
import poolkatas.coach.sandbox.Wire.Kind;

/** Ends the child when a test runs away, after telling the command why and where. */
final class Watchdog {

    private record Watch(OwnCode ownCode, Duration limit, long startNanos) {}

    private static final int MOST_THREADS = 2_000;
    private static final int MOST_OUTPUT_MEGABYTES = 32;
    private static final Duration INTERVAL = Duration.ofMillis(25);

    private final Wire wire;
    private final Tail output;
    private volatile @Nullable Watch current;

    Watchdog(Wire wire, Tail output) {
        this.wire = wire;
        this.output = output;
    }

    void start() {
        Threads.startDaemon("kata-watchdog", this::patrol);
        Runtime.getRuntime().addShutdownHook(new Thread(this::onExit, "kata-exit"));
    }

    /** Starts the clock, and the count of output, afresh. */
    void watch(OwnCode ownCode, Duration limit) {
        output.reset();
        current = new Watch(ownCode, limit, System.nanoTime());
    }

    void relax() {
        current = null;
    }

    static String tooSlow(Duration limit) {
        return "The test did not end within " + limit.toSeconds() + " s. Look for an endless loop or a deadlock.";
    }

    private void patrol() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        while (true) {
            LockSupport.parkNanos(INTERVAL.toNanos());
            Watch watch = current;
            if (watch == null) {
                continue;
            }
            if (threads.getThreadCount() > MOST_THREADS) {
                end(watch, "More than " + MOST_THREADS + " threads are alive. What starts them without a bound?");
            } else if (output.written() > MOST_OUTPUT_MEGABYTES << 20) {
                end(watch, "The test printed more than " + MOST_OUTPUT_MEGABYTES + " MB. Is a loop endless?");
            } else if (System.nanoTime() - watch.startNanos() > watch.limit().toNanos()) {
                end(watch, tooSlow(watch.limit()));
            }
        }
    }

    private void onExit() {
        Watch watch = current;
        if (watch != null) {
            end(watch, "System.exit was called. That ends the whole program, not just the pool.");
        }
    }

    private void end(Watch watch, String reason) {
        wire.send(Kind.RAN_AWAY, reason + watch.ownCode().whereThreadsStand(), output.text());
        Runtime.getRuntime().halt(1);
    }
}
