package poolkatas.jmh.work;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import poolkatas.sizing.TaskProfile;

/** Splits a job's time into computing and waiting: the thread's CPU clock runs during the one and not the other. */
public final class Stopwatch {

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private Stopwatch() {}

    /**
     * Repeats the job on one thread for the given time, twice, and reports the second. The first loads classes, opens
     * connections and wakes the JIT compiler.
     *
     * @throws JobException if the job throws or hangs
     */
    public static TaskProfile profile(Job job, Duration time) throws InterruptedException {
        AtomicReference<TaskProfile> profile = new AtomicReference<>();
        Watchdog.runOnce(() -> repeat(job, time));
        Watchdog.runOnce(() -> profile.set(repeat(job, time)));
        return profile.get();
    }

    private static TaskProfile repeat(Job job, Duration time) throws Exception {
        long start = System.nanoTime();
        long cpuAtStart = THREADS.getCurrentThreadCpuTime();
        long runs = 0;
        do {
            job.run();
            runs++;
        } while (System.nanoTime() - start < time.toNanos());
        // Windows advances the CPU clock in steps of 16 ms, so it may not have moved, or may have overshot.
        long compute = Math.max(1, (THREADS.getCurrentThreadCpuTime() - cpuAtStart) / runs);
        long waiting = Math.max(0, (System.nanoTime() - start) / runs - compute);
        return new TaskProfile(Duration.ofNanos(compute), Duration.ofNanos(waiting));
    }
}
