package poolkatas.testkit.contract;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.Waits.SHORT_MILLIS;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Planned;
import poolkatas.testkit.Stage;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

/**
 * What a pool with a fixed number of threads and a bounded queue promises through {@link ExecutorService}. It may start
 * its threads early or late, and a worker may survive a failing task or be replaced. The invariants that the tests cite
 * are those of the own-pool kata. This class adds the methods with futures to what it inherits.
 *
 * @see ElasticPoolContract
 * @see ExecutorServiceRaceContract
 */
public abstract class ExecutorServiceContract extends ShutdownContract {

    protected ExecutorServiceContract() {}

    @Test
    @DisplayName("each kind of submit() gives a future with its value (invariant 8)")
    void submitGivesAValue() throws Exception {
        ExecutorService pool = fixed(1, ROOMY);
        Task plain = tasks.quick();
        Task withResult = tasks.quick();

        assertThat(pool.submit(() -> "value").get()).as("a Callable's value").isEqualTo("value");
        assertThat(pool.submit(plain).get()).as("a Runnable's value").isNull();
        assertThat(pool.submit(withResult, "given").get()).as("the result").isEqualTo("given");

        assertThat(tasks.started()).as("the tasks that ran").containsExactly(plain, withResult);
    }

    @Test
    @DisplayName("the failure of a submitted task goes to its future and nowhere else (invariant 8)")
    void submitKeepsTheFailure() {
        ExecutorService pool = fixed(1, ROOMY);
        Throwable failure = new Planned.Crash();

        Future<?> future = pool.submit(tasks.throwing(failure));

        assertThat(Call.of("get()", future::get).assertThrows(ExecutionException.class))
                .as("what get() threw")
                .cause()
                .isSameAs(failure);
        Waits.untilAtRest();
        assertThat(Stage.current().uncaught()).as("what reached the handler").isEmpty();
    }

    @Test
    @DisplayName("a rejected submit() throws, and gives out no future that nobody will complete (invariant 8)")
    void submitIsRejectedAloud() {
        ExecutorService pool = fixed(1, 1);
        occupy(pool);
        submitQuick(pool);

        Call.of("submit() on a full pool", () -> pool.submit(tasks.quick()))
                .assertThrows(RejectedExecutionException.class);
        pool.shutdown();
        Call.of("submit() after shutdown()", () -> pool.submit(() -> "late"))
                .assertThrows(RejectedExecutionException.class);
    }

    @Test
    @DisplayName("cancelling stops a running task or a waiting one, and no other (invariants 3 and 8)")
    void cancelTouchesOneTask() {
        ExecutorService pool = fixed(1, ROOMY);
        HeldTask running = tasks.held();
        Task waiting = tasks.quick();
        Future<?> first = pool.submit(running);
        running.awaitStarted();
        Future<?> second = pool.submit(waiting);
        Task bystander = submitQuick(pool);

        second.cancel(false);
        first.cancel(true);

        assertThat(running).wasInterrupted();
        assertThat(bystander).ranOnce().wasNeverInterrupted();
        assertThat(waiting).hasNotStarted();
    }

    @Test
    @DisplayName("whoever calls shutdownNow() can still settle the futures that it hands back (invariants 6 and 8)")
    void handedBackFutureCanBeSettled() {
        ExecutorService pool = fixed(1, ROOMY);
        occupy(pool);
        Future<?> future = pool.submit(tasks.quick());

        List<Runnable> handedBack = pool.shutdownNow();

        assertThat(handedBack).as("the tasks handed back").hasSize(1);
        handedBack.getFirst().run();
        assertThat(future.isDone()).as("isDone() once that task has been run").isTrue();
    }

    @Test
    @DisplayName("invokeAll() waits for every task, and keeps their order (invariant 8)")
    void invokeAllWaitsForAll() throws Exception {
        ExecutorService pool = fixed(2, ROOMY);
        HeldTask slow = tasks.held();
        List<Callable<String>> both = List.of(Executors.callable(slow, "slow"), () -> "quick");
        Call<List<Future<String>>> call = Call.of("invokeAll()", () -> pool.invokeAll(both));
        slow.awaitStarted();
        call.assertStillBlocked();

        slow.release();

        List<String> values = new ArrayList<>();
        for (Future<String> future : Objects.requireNonNull(call.result())) {
            values.add(future.get());
        }
        assertThat(values).as("the values").containsExactly("slow", "quick");
    }

    @Test
    @DisplayName("invokeAll() cancels what is not done when its time is up (invariant 8)")
    void invokeAllTimesOut() throws Exception {
        ExecutorService pool = fixed(1, ROOMY);
        occupy(pool);

        List<Future<String>> futures = pool.invokeAll(List.of(() -> "late"), SHORT_MILLIS, MILLISECONDS);

        assertThat(futures.getFirst().isCancelled()).as("isCancelled()").isTrue();
    }

    @Test
    @DisplayName("invokeAny() returns the first success and interrupts the rest (invariant 8)")
    void invokeAnyStopsTheRest() throws Exception {
        ExecutorService pool = fixed(2, ROOMY);
        HeldTask slow = tasks.held();
        List<Callable<String>> three = List.of(
                Executors.callable(slow, "slow"),
                Executors.callable(tasks.throwing(new Planned.Boom()), "failed"),
                Executors.callable(slow::awaitStarted, "winner"));

        assertThat(pool.invokeAny(three)).as("invokeAny()").isEqualTo("winner");

        assertThat(slow).wasInterrupted();
    }
}
