package poolkatas.katas.future;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.future.TaskFuture;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Planned;
import poolkatas.testkit.Task;

/** What the future offers to its subclasses. */
@Order(2)
class TaskFutureHooksTest extends FutureFixture {

    @Test
    @DisplayName("run() passes its outcome through set() or setException(), for a subclass to see (invariant 7)")
    void runUsesTheSetters() {
        Throwable failure = new Planned.Boom();
        OpenFuture succeeds = new OpenFuture(() -> "value");
        OpenFuture fails = new OpenFuture(throwing(failure));

        succeeds.run();
        fails.run();

        assertThat(succeeds.outcomesOffered).as("calls of the setters").containsExactly("value");
        assertThat(fails.outcomesOffered).as("calls of the setters").containsExactly(failure);
    }

    @Test
    @DisplayName("set() and setException() complete the future without the task, and the first wins (invariant 2)")
    void firstSetterWins() {
        Throwable failure = new Planned.Boom();
        Task task = tasks.quick();
        OpenFuture succeeds = new OpenFuture(task);
        OpenFuture fails = new OpenFuture(task);
        Call<String> waiter = get(succeeds).awaitBlocked();

        succeeds.set("first");
        fails.setException(failure);
        for (OpenFuture future : List.of(succeeds, fails)) {
            future.set("second");
            future.setException(new Planned.Crash());
            future.run();
        }

        assertThat(waiter.result()).as("a waiting get()").isEqualTo("first");
        assertThat(get(succeeds).result()).as("a later get()").isEqualTo("first");
        assertFailed(fails, failure);
        assertThat(task).hasNotStarted();
    }

    @Test
    @DisplayName("done() is called once, when the future is done, however that came about (invariant 7)")
    void callsDoneOnce() {
        List<Consumer<OpenFuture>> endings = List.of(
                OpenFuture::run,
                future -> future.setException(new Planned.Boom()),
                future -> future.cancel(false),
                future -> future.cancel(true));

        for (Consumer<OpenFuture> ending : endings) {
            OpenFuture future = new OpenFuture(() -> "value");

            ending.accept(future);
            assertThat(future.doneCalls).as("isDone() in each call of done()").containsExactly(true);

            endings.forEach(later -> later.accept(future));
            assertThat(future.doneCalls)
                    .as("calls of done() after more attempts")
                    .hasSize(1);
        }
    }

    @Test
    @DisplayName("a slow done() holds up no waiter and no other caller (invariants 5 and 7)")
    void doneHoldsUpNobody() {
        HeldTask hook = tasks.held();
        TaskFuture<String> future = new TaskFuture<>(() -> "value") {
            @Override
            protected void done() {
                hook.run();
            }
        };
        Call<String> waiter = get(future).awaitBlocked();

        Call.run("run()", future::run);
        hook.awaitStarted();

        assertThat(waiter.result()).as("get()").isEqualTo("value");
        assertThat(Call.of("cancel(true)", () -> future.cancel(true)).result())
                .as("cancel(true)")
                .isFalse();
        assertThat(hook).wasNeverInterrupted();
    }

    @Test
    @DisplayName("runAndReset() runs the task again and again, and leaves the future open (invariant 8)")
    void runAndResetRepeats() throws Exception {
        Task task = tasks.quick();
        OpenFuture future = new OpenFuture(task);

        List<Boolean> answers = List.of(future.runAndReset(), future.runAndReset());

        assertThat(answers).as("two calls of runAndReset()").containsExactly(true, true);
        assertThat(future.isDone()).as("isDone()").isFalse();
        future.run();
        assertThat(future.get()).as("get() after a last run()").isEqualTo("value");
        assertThat(future.runAndReset()).as("runAndReset() once done").isFalse();
        assertThat(task.starts()).as("runs of the task").isEqualTo(3);
    }

    @Test
    @DisplayName("a failure or a cancellation ends the repeats (invariant 8)")
    void runAndResetStops() {
        Throwable failure = new Planned.Boom();
        OpenFuture fails = new OpenFuture(throwing(failure));
        assertThat(fails.runAndReset())
                .as("runAndReset() of a task that throws")
                .isFalse();
        assertFailed(fails, failure);

        HeldTask task = tasks.held();
        OpenFuture cancelled = new OpenFuture(task);
        Call<Boolean> runner = Call.of("runAndReset()", cancelled::runAndReset);
        task.awaitStarted();
        assertThat(cancelled.runAndReset()).as("runAndReset() beside another").isFalse();
        cancelled.cancel(true);

        assertThat(runner.result())
                .as("runAndReset() that was cancelled midway")
                .isFalse();
        assertThat(task).ranOnce().wasInterrupted();
    }

    @Test
    @DisplayName("cancel(true) between two repeats interrupts nobody (invariants 6 and 8)")
    void cancelBetweenRepeats() {
        OpenFuture future = new OpenFuture(tasks.quick());
        future.runAndReset();

        future.cancel(true);

        assertThat(Thread.interrupted())
                .as("an interrupt for the former runner")
                .isFalse();
        assertCancelled(future);
    }
}
