package poolkatas.ops;

import java.util.concurrent.ThreadFactory;

/** Makes threads that can be told apart in a thread dump, and that owe nothing to whoever caused them to be made. */
public final class NamedThreadFactory implements ThreadFactory {

    /**
     * A factory of threads named {@code prefix-1}, {@code prefix-2} and so on.
     *
     * @param daemon whether the JVM may exit while they run
     * @param onFailure gets what kills one of them
     */
    public NamedThreadFactory(String prefix, boolean daemon, Thread.UncaughtExceptionHandler onFailure) {
        throw new UnsupportedOperationException("TODO: write the NamedThreadFactory constructor");
    }

    /**
     * Returns a thread that has not been started, has normal priority, and has none of the caller's inheritable
     * thread-locals. Many threads may call this at once.
     */
    @Override
    public Thread newThread(Runnable worker) {
        throw new UnsupportedOperationException("TODO: write NamedThreadFactory.newThread");
    }
}
