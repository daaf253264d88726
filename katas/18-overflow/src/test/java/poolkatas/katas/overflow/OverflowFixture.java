package poolkatas.katas.overflow;

import static java.util.concurrent.TimeUnit.HOURS;
import static poolkatas.testkit.KataAssertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import poolkatas.overflow.Job;
import poolkatas.overflow.JobStore;
import poolkatas.overflow.OverflowPool;
import poolkatas.overflow.PoolSettings;
import poolkatas.overflow.StoreException;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.ManualTimer;
import poolkatas.testkit.RecordingFactory;
import poolkatas.testkit.Stage;
import poolkatas.testkit.Task;
import poolkatas.testkit.Tasks;
import poolkatas.testkit.Waits;

/** Makes overflow pools whose jobs stand for the testkit's tasks, on a timer that the test moves. */
@KataTest
abstract class OverflowFixture {

    static final Duration POLL = Duration.ofMinutes(1);
    static final Duration FOR_EVER = Duration.ofMillis(Waits.LONG_MILLIS);

    final Tasks tasks = new Tasks();
    final RecordingFactory factory = new RecordingFactory();
    final ManualTimer timer = new ManualTimer();
    final List<StoreException> outages = new CopyOnWriteArrayList<>();

    private final Map<Job, Task> work = new ConcurrentHashMap<>();

    OverflowPool start(JobStore store, int threads, int capacity, Duration keepAlive) {
        PoolSettings settings = new PoolSettings(threads, capacity, keepAlive, POLL);
        OverflowPool pool =
                OverflowPool.start(settings, store, job -> work.get(job).run(), factory, timer, outages::add);
        Stage.current().afterwards(pool::shutdownNow);
        return pool;
    }

    Job jobFor(Task task) {
        Job job = new Job("test", task.toString());
        work.put(job, task);
        return job;
    }

    <T extends Task> T submit(OverflowPool pool, T task) {
        pool.submit(jobFor(task));
        return task;
    }

    Task submitQuick(OverflowPool pool) {
        return submit(pool, tasks.quick());
    }

    HeldTask occupy(OverflowPool pool) {
        HeldTask held = submit(pool, tasks.held());
        held.awaitStarted();
        return held;
    }

    /** Lets polls come, one after another, until the condition holds. */
    void pollUntil(String expectation, BooleanSupplier condition) {
        Waits.until(expectation + " after enough polls", () -> {
            timer.advance(POLL);
            return condition.getAsBoolean();
        });
    }

    static void assertTerminates(OverflowPool pool) {
        Call<Boolean> wait = Call.of("awaitTermination()", () -> pool.awaitTermination(1, HOURS));
        assertThat(wait.result()).as("awaitTermination()").isTrue();
    }
}
