package poolkatas.jmh.load;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.locks.LockSupport;
import poolkatas.jmh.work.Daemons;

/** Makes a pool's threads, and can tell how busy they are. Unlike a stack trace, that stops none of them. */
final class Crew implements ThreadFactory {

    private static final ThreadMXBean CLOCKS = ManagementFactory.getThreadMXBean();

    private final Queue<Thread> threads = new ConcurrentLinkedQueue<>();

    @Override
    public Thread newThread(Runnable worker) {
        Thread thread = Daemons.FACTORY.newThread(worker);
        threads.add(thread);
        return thread;
    }

    /** See {@link Headcount}. */
    int atWork() {
        return (int) threads.stream().filter(Crew::isAtWork).count();
    }

    /** The CPU time of the threads that are alive. */
    long cpuNanos() {
        return threads.stream()
                .mapToLong(thread -> Math.max(0, CLOCKS.getThreadCpuTime(thread.threadId())))
                .sum();
    }

    private static boolean isAtWork(Thread thread) {
        return switch (thread.getState()) {
            case RUNNABLE -> true;
            // A timed wait for a lock, a permit or a queue names what it waits for. A sleep names nothing.
            case TIMED_WAITING -> LockSupport.getBlocker(thread) == null;
            case NEW, BLOCKED, WAITING, TERMINATED -> false;
        };
    }
}
