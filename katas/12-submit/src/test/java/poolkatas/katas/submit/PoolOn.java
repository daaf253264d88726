package poolkatas.katas.submit;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import poolkatas.future.AbstractPool;

/** The class under test on top of any executor, so that a test decides when and where each future runs. */
class PoolOn extends AbstractPool {

    private final Executor executor;

    PoolOn(Executor executor) {
        this.executor = executor;
    }

    @Override
    public void execute(Runnable task) {
        executor.execute(task);
    }

    @Override
    public boolean isShutdown() {
        return false;
    }

    @Override
    public boolean isTerminated() {
        return false;
    }

    @Override
    public void shutdown() {
        throw notForTheBaseClass();
    }

    @Override
    public List<Runnable> shutdownNow() {
        throw notForTheBaseClass();
    }

    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) {
        throw notForTheBaseClass();
    }

    private static AssertionError notForTheBaseClass() {
        return new AssertionError(
                "The pool has other users. Shutting it down or waiting for it is no way to end a call.");
    }
}
