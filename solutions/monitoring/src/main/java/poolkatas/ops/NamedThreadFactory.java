package poolkatas.ops;

import java.util.Objects;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicLong;

/** Makes threads that can be told apart in a thread dump, and that owe nothing to whoever caused them to be made. */
public final class NamedThreadFactory implements ThreadFactory {

    private final String prefix;
    private final boolean daemon;
    private final Thread.UncaughtExceptionHandler onFailure;
    private final AtomicLong made = new AtomicLong();

    /**
     * A factory of threads named {@code prefix-1}, {@code prefix-2} and so on.
     *
     * @param daemon whether the JVM may exit while they run
     * @param onFailure gets what kills one of them
     */
    public NamedThreadFactory(String prefix, boolean daemon, Thread.UncaughtExceptionHandler onFailure) {
        this.prefix = Objects.requireNonNull(prefix, "prefix");
        this.daemon = daemon;
        this.onFailure = Objects.requireNonNull(onFailure, "onFailure");
    }

    /**
     * Returns a thread that has not been started, has normal priority, and has none of the caller's inheritable
     * thread-locals. Many threads may call this at once.
     */
    @Override
    @SuppressWarnings("ThreadPriorityCheck")
    public Thread newThread(Runnable worker) {
        // A pool makes a worker on the thread of some submitter, and a new thread takes after its maker: in its
        // inheritable thread-locals (hence the false), in being a daemon, and in its priority.
        Thread thread = new Thread(null, worker, prefix + "-" + made.incrementAndGet(), 0, false);
        thread.setDaemon(daemon);
        thread.setPriority(Thread.NORM_PRIORITY);
        thread.setUncaughtExceptionHandler(onFailure);
        return thread;
    }
}
