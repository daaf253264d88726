package poolkatas.stress.kit;

import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;

/** A thread factory that counts. An exception that ends one of its threads ends the fork, and so fails the test. */
public final class RealThreads implements ThreadFactory {

    private final AtomicInteger started = new AtomicInteger();

    @Override
    public Thread newThread(Runnable work) {
        Thread thread = new Thread("worker") {
            @Override
            public synchronized void start() {
                started.incrementAndGet();
                super.start();
            }

            @Override
            public void run() {
                work.run();
            }
        };
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler(Abort::crashed);
        return thread;
    }

    /** How many threads have been started so far. One that was made and thrown away does not count. */
    public int started() {
        return started.get();
    }
}
