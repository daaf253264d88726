package poolkatas.testkit;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import poolkatas.pool.ThreadPool;

/** The base of tests that need pools: it makes them, and stops them when the test ends. */
@KataTest
public abstract class PoolFixture {

    protected final Tasks tasks = new Tasks();
    protected final RecordingFactory factory = new RecordingFactory();

    protected PoolFixture() {}

    /** A pool on {@link #factory} whose workers never time out within a test. */
    protected final ThreadPool pool(int core, int max, BlockingQueue<Runnable> queue) {
        return pool(core, max, Waits.LONG_MILLIS, queue);
    }

    protected final ThreadPool pool(int core, int max, long keepAliveMillis, BlockingQueue<Runnable> queue) {
        return stoppedAtTheEnd(new ThreadPool(core, max, keepAliveMillis, MILLISECONDS, queue, factory));
    }

    /** The JDK's own pool, for putting a belief to the test. */
    protected final ThreadPoolExecutor jdkPool(int core, int max, BlockingQueue<Runnable> queue) {
        return stoppedAtTheEnd(new ThreadPoolExecutor(core, max, Waits.LONG_MILLIS, MILLISECONDS, queue, factory));
    }

    protected static <P extends ExecutorService> P stoppedAtTheEnd(P pool) {
        Stage.current().afterwards(pool::shutdownNow);
        return pool;
    }

    /** Submits a held task and waits until a worker is inside it. */
    protected final HeldTask occupy(Executor pool) {
        return start(pool, tasks.held());
    }

    /** Keeps this many workers busy, one after another. */
    protected final List<HeldTask> occupy(Executor pool, int workers) {
        List<HeldTask> held = new ArrayList<>();
        while (held.size() < workers) {
            held.add(occupy(pool));
        }
        return held;
    }

    /** Submits the task and waits until it has started. */
    protected static <T extends Task> T start(Executor pool, T task) {
        pool.execute(task);
        task.awaitStarted();
        return task;
    }

    /** Submits a quick task and does not wait for it. */
    protected final Task submitQuick(Executor pool) {
        Task task = tasks.quick();
        pool.execute(task);
        return task;
    }
}
