package poolkatas.testkit;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import org.assertj.core.api.AbstractAssert;

/** How a pool behaves. Assertions that something happens wait for it. */
public final class PoolAssert extends AbstractAssert<PoolAssert, ExecutorService> {

    PoolAssert(ExecutorService pool) {
        super(pool, PoolAssert.class);
    }

    public PoolAssert terminates() {
        Waits.until("the pool terminates", actual::isTerminated);
        return this;
    }

    public PoolAssert hasNotTerminated() {
        Waits.untilAtRest();
        if (actual.isTerminated()) {
            throw failure("Expected that the pool has not terminated yet, but isTerminated() is true.");
        }
        return this;
    }

    /** Submits the task, and expects it to run to its end. */
    public PoolAssert runs(Task task) {
        accepts(task);
        new TaskAssert(task).ranOnce();
        return this;
    }

    /** Submits the task, and expects no rejection. */
    public PoolAssert accepts(Runnable task) {
        try {
            actual.execute(task);
        } catch (RejectedExecutionException e) {
            throw new AssertionError("Expected that the pool accepts " + task + ", but it was rejected,", e);
        }
        return this;
    }

    /** Submits the task, and expects a {@link RejectedExecutionException}. */
    public PoolAssert rejects(Runnable task) {
        try {
            actual.execute(task);
        } catch (RejectedExecutionException expected) {
            return this;
        }
        throw failure("Expected that the pool rejects %s, but execute() returned normally.", task);
    }
}
