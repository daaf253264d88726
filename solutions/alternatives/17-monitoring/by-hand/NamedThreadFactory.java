package poolkatas.ops;

import java.util.concurrent.ThreadFactory;

/** A monitor in place of an atomic. */
public final class NamedThreadFactory implements ThreadFactory {

    private final String prefix;
    private final boolean daemon;
    private final Thread.UncaughtExceptionHandler onFailure;
    private long made;

    public NamedThreadFactory(String prefix, boolean daemon, Thread.UncaughtExceptionHandler onFailure) {
        this.prefix = prefix;
        this.daemon = daemon;
        this.onFailure = onFailure;
    }

    @Override
    public synchronized Thread newThread(Runnable worker) {
        made++;
        Thread thread = new Thread(null, worker, "%s-%s".formatted(prefix, made), 0, false);
        thread.setUncaughtExceptionHandler(onFailure);
        thread.setPriority(Thread.NORM_PRIORITY);
        thread.setDaemon(daemon);
        return thread;
    }
}
