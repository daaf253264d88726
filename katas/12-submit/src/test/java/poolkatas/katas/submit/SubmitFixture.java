package poolkatas.katas.submit;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import poolkatas.testkit.PoolFixture;

/** Three executors for the class under test to stand on. */
abstract class SubmitFixture extends PoolFixture {

    /** What {@link #parked()} has been given to execute. */
    final List<Runnable> executed = new CopyOnWriteArrayList<>();

    /** Runs nothing, until the test does. */
    final ExecutorService parked() {
        return new PoolOn(executed::add);
    }

    /** Runs each task inside {@code execute}, as a saturated pool with the caller-runs policy does. */
    static ExecutorService inline() {
        return new PoolOn(Runnable::run);
    }

    /** Runs each task on a thread of its own. */
    final ExecutorService threaded() {
        return new PoolOn(task -> factory.newThread(task).start());
    }

    static Callable<String> returning(String value, Runnable task) {
        return Executors.callable(task, value);
    }
}
