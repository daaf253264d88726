package poolkatas.katas.monitoring;

import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.KataAssertions.catchThrowable;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Supplier;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.ops.FanOut;
import poolkatas.pool.ThreadPool;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Planned;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Stage;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

@Order(6)
class FanOutTest extends PoolFixture {

    @Test
    @DisplayName("a task and its subtasks get through a pool of one thread (invariant 6)")
    void oneThreadIsEnough() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        Task plan = tasks.quick();

        CompletableFuture<List<String>> results = FanOut.gather(pool, () -> {
            plan.run();
            return List.of(() -> "a", () -> null, () -> "c");
        });

        assertThat(resultOf(results)).as("the results").containsExactly("a", null, "c");
        assertThat(plan).ranOn(factory.made().get(0));
    }

    @Test
    @DisplayName("the parts run side by side in the pool, and the results keep the plan's order (invariant 6)")
    void partsRunSideBySide() {
        ThreadPool pool = pool(2, 2, new LinkedBlockingQueue<>());
        HeldTask first = tasks.held();
        HeldTask second = tasks.held();

        CompletableFuture<List<String>> results =
                FanOut.gather(pool, () -> List.of(part(first, "a"), part(second, "b")));

        List<Thread> used = List.of(first.thread(), second.thread());
        assertThat(used).as("the parts' threads").containsExactlyInAnyOrderElementsOf(factory.made());
        assertThat(Stage.current().threads()).as("all threads").hasSameElementsAs(used);
        second.finish();
        Waits.untilAtRest();
        assertThat(results.isDone()).as("done while one part runs").isFalse();
        first.release();
        assertThat(resultOf(results)).as("the results").containsExactly("a", "b");
    }

    @Test
    @DisplayName("a plan with no parts gives an empty list (invariant 6)")
    void noParts() {
        CompletableFuture<List<String>> results = FanOut.gather(Runnable::run, List::of);

        assertThat(resultOf(results)).as("the results").isEmpty();
    }

    @Test
    @DisplayName("the failure of a part or of the plan fails the whole (invariant 6)")
    void failureGetsThrough() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        Supplier<String> failing = part(tasks.throwing(new Planned.Crash()), "b");

        assertFails(FanOut.gather(pool, () -> List.of(() -> "a", failing)), Planned.Crash.class);
        assertFails(
                FanOut.<String>gather(pool, () -> {
                    throw new Planned.Boom();
                }),
                Planned.Boom.class);
    }

    @Test
    @DisplayName("a part or a plan that the pool refuses fails the whole (invariant 6)")
    void rejectionGetsThrough() {
        ThreadPool pool = pool(1, 1, new LinkedBlockingQueue<>());
        Supplier<List<Supplier<String>>> closingPlan = () -> {
            pool.shutdown();
            return List.of(() -> "a", () -> "b");
        };

        assertFails(FanOut.gather(pool, closingPlan), RejectedExecutionException.class);
        assertFails(FanOut.gather(pool, closingPlan), RejectedExecutionException.class);
    }

    private static Supplier<String> part(Task task, String result) {
        return () -> {
            task.run();
            return result;
        };
    }

    private static List<String> resultOf(CompletableFuture<List<String>> results) {
        Waits.until("the future from gather() completes", results::isDone);
        return results.join();
    }

    private static void assertFails(CompletableFuture<List<String>> results, Class<? extends Throwable> cause) {
        Waits.until("the future from gather() fails", results::isDone);
        assertThat(catchThrowable(results::get)).as("what get() threw").hasCauseInstanceOf(cause);
    }
}
