package poolkatas.coach.build;

/** Threads that serve a pipe or a keyboard for as long as it lasts, and so must not keep the JVM alive. */
public final class Threads {

    private Threads() {}

    public static Thread startDaemon(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
