package poolkatas.jmh.work;

import java.util.concurrent.ThreadFactory;

/** Threads that cannot keep the JVM alive, so that a task that hangs ends in a message and not in a stuck process. */
public final class Daemons {

    public static final ThreadFactory FACTORY = Thread.ofPlatform().daemon().factory();

    private Daemons() {}
}
