package poolkatas.ops;

import java.util.concurrent.Executor;

/** Carries the value of a thread-local, such as a request's id or its user, from a submitter to its task. */
public final class ContextExecutor<T> implements Executor {

    /** An executor that passes each task on to the pool. In the thread-local, null means no value. */
    public ContextExecutor(Executor pool, ThreadLocal<T> context) {
        throw new UnsupportedOperationException("TODO: write the ContextExecutor constructor");
    }

    /**
     * Has the task run with the value, or the lack of one, that the calling thread has now. The thread that runs it,
     * whichever that is, afterwards has the value that it had before.
     */
    @Override
    public void execute(Runnable task) {
        throw new UnsupportedOperationException("TODO: write ContextExecutor.execute");
    }
}
