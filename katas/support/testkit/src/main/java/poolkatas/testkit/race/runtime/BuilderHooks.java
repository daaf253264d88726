package poolkatas.testkit.race.runtime;

import java.util.concurrent.ThreadFactory;

/**
 * Has {@link Thread#ofPlatform} make {@link ModelThread}s. The builder is sealed and does not tell its settings, so it
 * makes a real thread, which is never started, and they are copied from that.
 */
public final class BuilderHooks {

    private BuilderHooks() {}

    public static Thread unstarted(Thread.Builder builder, Runnable task) {
        return modelOf(builder.unstarted(task), task);
    }

    public static Thread start(Thread.Builder builder, Runnable task) {
        Thread thread = unstarted(builder, task);
        thread.start();
        return thread;
    }

    public static ThreadFactory factory(Thread.Builder builder) {
        ThreadFactory real = builder.factory();
        return task -> modelOf(real.newThread(task), task);
    }

    private static Thread modelOf(Thread real, Runnable task) {
        Thread model = new ModelThread(real.getThreadGroup(), task, real.getName());
        model.setDaemon(real.isDaemon());
        // A thread without a handler of its own answers with its group.
        if (!(real.getUncaughtExceptionHandler() instanceof ThreadGroup)) {
            model.setUncaughtExceptionHandler(real.getUncaughtExceptionHandler());
        }
        return model;
    }
}
