package poolkatas.testkit;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ThreadFactory;
import org.jspecify.annotations.Nullable;

/**
 * Makes threads named worker-1, worker-2 and so on, and remembers them. It refuses to make more than any test needs, so
 * that a worker that dies and is replaced in a loop cannot flood the machine.
 */
public final class RecordingFactory implements ThreadFactory {

    private static final int LIMIT = 200;

    private final List<Thread> made = new CopyOnWriteArrayList<>();
    private @Nullable Stage stage;

    @Override
    public synchronized @Nullable Thread newThread(Runnable worker) {
        // Not in the constructor, so that a test class may make its factory in a field initialiser.
        if (stage == null) {
            stage = Stage.current();
        }
        if (made.size() >= LIMIT) {
            stage.fail(new AssertionError("The pool has asked for more than " + LIMIT
                    + " threads. Does it start one for each task, or does a worker end and get replaced in a loop?"));
        }
        if (made.size() >= LIMIT || stage.isClosed()) {
            return null;
        }
        Thread thread = stage.newThread(worker, "worker-" + (made.size() + 1));
        thread.setUncaughtExceptionHandler(stage::onUncaught);
        made.add(thread);
        return thread;
    }

    /** Every thread made so far, oldest first. */
    public List<Thread> made() {
        return List.copyOf(made);
    }

    /** The threads that have started and not yet ended. */
    public List<Thread> alive() {
        return made.stream().filter(Thread::isAlive).toList();
    }

    /** Waits until exactly this many of the threads are alive. */
    public void awaitAlive(int count) {
        Waits.untilEqual("the number of live workers", count, () -> alive().size());
    }
}
