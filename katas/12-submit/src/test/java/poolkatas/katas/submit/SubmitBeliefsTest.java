package poolkatas.katas.submit;

import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.KataAssertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.Planned;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Stage;
import poolkatas.testkit.Waits;

/** What people are told about {@code submit}, tried on the JDK's own pool. */
@Order(5)
@Tag(KataTest.BELIEF)
class SubmitBeliefsTest extends PoolFixture {

    @Test
    @DisplayName("JDK: an exception from execute() ends the worker, and the same one from submit() only its future")
    void whereExceptionsGo() {
        ThreadPoolExecutor pool = jdkPool(1, 1, new LinkedBlockingQueue<>());
        Throwable failure = new Planned.Boom();

        Future<?> future = pool.submit(tasks.throwing(failure));
        assertThatThrownBy(future::get).as("get()").cause().isSameAs(failure);
        assertThat(pool).runs(tasks.quick());
        assertThat(Stage.current().uncaught())
                .as("what reached the handler after submit()")
                .isEmpty();
        assertThat(factory.made()).as("workers so far").hasSize(1);

        pool.execute(tasks.throwing(failure));
        Waits.untilEqual("what reached the handler", List.of(failure), Stage.current()::uncaught);
        assertThat(factory.made()).as("workers, with the replacement").hasSize(2);
    }

    @Test
    @DisplayName(
            "JDK: under caller-runs, execute() throws the task's exception at the submitter, and submit() does not")
    void callerRunsThrowsAtTheCaller() {
        ThreadPoolExecutor pool = jdkPool(1, 1, new SynchronousQueue<>());
        pool.setRejectedExecutionHandler(new ThreadPoolExecutor.CallerRunsPolicy());
        occupy(pool);
        Throwable failure = new Planned.Boom();

        assertThatThrownBy(() -> pool.execute(tasks.throwing(failure)))
                .as("execute()")
                .isSameAs(failure);
        assertThatThrownBy(pool.submit(tasks.throwing(failure))::get)
                .as("get()")
                .cause()
                .isSameAs(failure);
    }

    @Test
    @DisplayName("JDK: a Runnable has no value, but its future still reports its end")
    void runnableHasAnOutcome() throws Exception {
        HeldTask task = tasks.held();
        Future<?> future = jdkPool(1, 1, new LinkedBlockingQueue<>()).submit(task);
        assertThat(future).isNotDone();

        task.release();

        assertThat(future.get()).as("get()").isNull();
        assertThat(task.isFinished()).as("whether the task has finished").isTrue();
    }

    @Test
    @DisplayName("JDK: a completion service hands over results as they come, not as they were submitted")
    void resultsInOrderOfCompletion() throws Exception {
        CompletionService<String> results = new ExecutorCompletionService<>(jdkPool(2, 2, new LinkedBlockingQueue<>()));

        results.submit(tasks.held(), "slow");
        results.submit(tasks.quick(), "quick");

        assertThat(results.take().get()).as("the first result").isEqualTo("quick");
    }

    @Test
    @DisplayName("JDK: on a priority queue, submit() works until a task has to wait, and then throws")
    void submitLosesThePriority() {
        ThreadPoolExecutor pool = jdkPool(1, 1, new PriorityBlockingQueue<>());
        pool.submit(new Urgent(tasks.held()));

        assertThat(pool).accepts(new Urgent(tasks.quick()));

        assertThatThrownBy(() -> pool.submit(new Urgent(tasks.quick())))
                .as("submit()")
                .isInstanceOf(ClassCastException.class);
    }

    @Test
    @DisplayName("JDK: invokeAny() waits on although whoever called shutdownNow() has cancelled all its tasks")
    void invokeAnyMissesACancellation() {
        ThreadPoolExecutor pool = jdkPool(1, 1, new LinkedBlockingQueue<>());
        occupy(pool);
        Call<String> call = Call.of("invokeAny()", () -> pool.invokeAny(List.of(() -> "value")));
        Waits.untilEqual("the number of queued tasks", 1, pool.getQueue()::size);

        pool.shutdownNow().forEach(task -> ((Future<?>) task).cancel(false));

        assertThat(pool).terminates();
        call.assertStillBlocked().interrupt().assertThrows(InterruptedException.class);
    }

    private record Urgent(Runnable body) implements Runnable, Comparable<Urgent> {
        @Override
        public void run() {
            body.run();
        }

        @Override
        public int compareTo(Urgent other) {
            return 0;
        }
    }
}
