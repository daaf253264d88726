package poolkatas.katas.fastpool;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.fast.FastPool;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;
import poolkatas.testkit.contract.ExecutorServiceContract;

/** The contract of every pool is inherited. The tests here aim at the corners that a fast design likes to cut. */
@Order(1)
class FastPoolTest extends ExecutorServiceContract {

    @Override
    protected ExecutorService newPool(int threads, int capacity, ThreadFactory factory) {
        return new FastPool(threads, capacity, factory);
    }

    @Test
    @DisplayName("impossible arguments are refused (invariant 9)")
    void refusesImpossibleArguments() {
        Call.of("no threads", () -> newPool(0, 1, factory)).assertThrows(IllegalArgumentException.class);
        Call.of("no capacity", () -> newPool(1, 0, factory)).assertThrows(IllegalArgumentException.class);
        Call.of("no factory", () -> newPool(1, 1, null)).assertThrows(NullPointerException.class);
    }

    @Test
    @DisplayName("the queue holds exactly its capacity, in order, lap after lap (invariants 1 and 2)")
    void exactBoundOnEveryLap() {
        for (int capacity : List.of(1, 2, 3, 5, 8, 100)) {
            ExecutorService pool = fixed(1, capacity);
            for (int lap = 0; lap < 4; lap++) {
                fillAndEmpty(pool, capacity);
            }
        }
    }

    @Test
    @DisplayName("a worker takes one task at a time, so a slow one holds up no other (invariant 1)")
    void noWorkerHoardsTasks() {
        ExecutorService pool = fixed(2, 64);
        List<HeldTask> running = occupy(pool, 2);
        HeldTask slow = tasks.held();
        pool.execute(slow);
        List<Task> behind = Stream.generate(() -> submitQuick(pool)).limit(40).toList();

        running.get(0).release();
        slow.awaitStarted();
        running.get(1).release();

        behind.forEach(task -> assertThat(task).ranOnce());
    }

    @Test
    @DisplayName("a pool that has been hot goes back to sleep, and wakes fully again (invariants 1 and 4)")
    void coolsDownAndWakesUp() {
        ExecutorService pool = fixed(4, ROOMY);
        AtomicInteger runs = new AtomicInteger();
        for (int i = 0; i < ROOMY; i++) {
            pool.execute(runs::incrementAndGet);
        }
        Waits.untilEqual("the number of tasks run", ROOMY, runs::get);

        Waits.noThreadPolls();

        List<HeldTask> burst = Stream.generate(tasks::held).limit(4).toList();
        burst.forEach(pool::execute);
        burst.forEach(HeldTask::awaitStarted);
    }

    private void fillAndEmpty(ExecutorService pool, int capacity) {
        HeldTask running = occupy(pool);
        List<Task> waiting = Stream.generate(tasks::quick).limit(capacity).toList();

        waiting.forEach(task -> assertThat(pool).accepts(task));
        assertThat(pool).rejects(tasks.quick());

        running.release();
        waiting.forEach(task -> assertThat(task).ranOnce());
        assertThat(tasks.started()).as("tasks started").endsWith(waiting.toArray(Task[]::new));
    }
}
