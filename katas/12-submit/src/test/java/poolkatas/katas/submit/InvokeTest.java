package poolkatas.katas.submit;

import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.Waits.SHORT_MILLIS;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.Planned;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

@Order(2)
class InvokeTest extends SubmitFixture {

    @Test
    @DisplayName("invokeAll() starts all its tasks, waits for all, and keeps their order (invariant 4)")
    void invokeAllWaitsForAll() throws Exception {
        List<HeldTask> held = List.of(tasks.held(), tasks.held(), tasks.held());
        List<Callable<String>> three =
                held.stream().map(task -> returning(task.toString(), task)).toList();
        Call<List<Future<String>>> call =
                Call.of("invokeAll()", () -> threaded().invokeAll(three));
        held.forEach(Task::awaitStarted);

        held.get(2).finish();
        held.get(0).finish();
        Waits.noThreadPolls();
        call.assertStillBlocked();
        held.get(1).finish();

        assertThat(call.result()).as("the futures").hasSize(3);
        for (int i = 0; i < 3; i++) {
            assertThat(call.result().get(i).get())
                    .as("value %d", i)
                    .isEqualTo(held.get(i).toString());
        }
    }

    @Test
    @DisplayName("invokeAll() keeps a failure in its future, and goes on waiting for the rest (invariants 2 and 4)")
    void invokeAllOutlastsAFailure() throws Exception {
        HeldTask slow = tasks.held();
        List<Callable<String>> both =
                List.of(returning("", tasks.throwing(new Planned.Boom())), returning("slow", slow));
        Call<List<Future<String>>> call =
                Call.of("invokeAll()", () -> threaded().invokeAll(both));
        slow.awaitStarted();
        call.assertStillBlocked();

        slow.release();

        Call.of("get() on the failed task", call.result().get(0)::get).assertThrows(ExecutionException.class);
        assertThat(call.result().get(1).get()).as("the other value").isEqualTo("slow");
    }

    @Test
    @DisplayName("invokeAll() goes on waiting when somebody cancels one of its futures (invariant 4)")
    void invokeAllOutlastsACancellation() throws Exception {
        Call<List<Future<String>>> call =
                Call.of("invokeAll()", () -> parked().invokeAll(List.of(() -> "a", () -> "b")));
        Waits.untilEqual("the number of tasks executed", 2, executed::size);

        ((Future<?>) executed.get(0)).cancel(false);
        call.assertStillBlocked();
        executed.get(1).run();

        assertThat(call.result().get(1).get()).as("the other value").isEqualTo("b");
    }

    @Test
    @DisplayName("invokeAll() takes an empty collection, but no null (invariant 4)")
    void invokeAllChecksItsArguments() throws Exception {
        ExecutorService pool = inline();
        List<Callable<String>> withNull = Arrays.asList(() -> "value", null);

        assertThat(pool.invokeAll(List.of())).as("invokeAll() of no tasks").isEmpty();
        Call.of("invokeAll(null)", () -> pool.invokeAll(null)).assertThrows(NullPointerException.class);
        Call.of("invokeAll() with a null task", () -> pool.invokeAll(withNull))
                .assertThrows(NullPointerException.class);
    }

    @Test
    @DisplayName("an interrupted invokeAll() leaves no task running (invariant 6)")
    void interruptedInvokeAllCancels() {
        assertInterruptCancels("invokeAll()", ExecutorService::invokeAll);
    }

    @Test
    @DisplayName("an invokeAll() that is rejected halfway leaves no task running (invariant 6)")
    void rejectedInvokeAllCancels() {
        assertRejectionCancels("invokeAll()", ExecutorService::invokeAll);
    }

    @Test
    @DisplayName("a timed invokeAll() returns what is done in time, and cancels the rest (invariants 6 and 7)")
    void invokeAllTimesOut() throws Exception {
        HeldTask slow = tasks.held();
        Task quick = tasks.quick();
        // execute() waits, so that a slow machine changes nothing but how many tasks get their turn.
        ExecutorService pool = new PoolOn(task -> {
            factory.newThread(task).start();
            Waits.untilAtRest();
        });

        List<Future<String>> futures = pool.invokeAll(
                List.of(returning("slow", slow), returning("quick", quick)), 5 * SHORT_MILLIS, MILLISECONDS);

        assertThat(futures).as("the futures").hasSize(2).allMatch(Future::isDone, "done");
        assertThat(futures.get(0).isCancelled())
                .as("isCancelled() of the slow task")
                .isTrue();
        assertThat(futures.get(1).isCancelled())
                .as("isCancelled() of the quick task")
                .isEqualTo(!quick.isFinished());
        Waits.until("the slow task is interrupted", () -> slow.starts() == 0 || slow.sawInterrupt());
    }

    @Test
    @DisplayName("a timed invokeAll() copes with any time-out, however long or short (invariant 7)")
    void invokeAllTakesAnyTimeOut() throws Exception {
        for (long timeout : new long[] {0, -1, Long.MIN_VALUE}) {
            List<Future<String>> futures = parked().invokeAll(List.of(() -> "value"), timeout, DAYS);
            assertThat(futures.get(0).isCancelled())
                    .as("isCancelled() after %d days", timeout)
                    .isTrue();
        }
        Call.of("invokeAll() with no unit", () -> inline().invokeAll(List.of(() -> "value"), 1, null))
                .assertThrows(NullPointerException.class);
        executed.clear();

        Call<List<Future<String>>> call = Call.of(
                "invokeAll(tasks, Long.MAX_VALUE, DAYS)",
                () -> parked().invokeAll(List.of(() -> "value"), Long.MAX_VALUE, DAYS));
        call.awaitBlocked().assertStillBlocked();
        Waits.untilEqual("the number of tasks executed", 1, executed::size);
        executed.get(0).run();

        assertThat(call.result().get(0).get()).as("the value").isEqualTo("value");
    }

    @Test
    @DisplayName("a timed invokeAll() executes nothing more once its time is up (invariant 7)")
    void invokeAllStopsExecuting() throws Exception {
        Task slow = tasks.doing(() -> Waits.staysTrue("time passes", () -> true));
        Task late = tasks.quick();

        List<Future<String>> futures = inline().invokeAll(
                        List.of(returning("slow", slow), returning("late", late)), SHORT_MILLIS, MILLISECONDS);

        assertThat(late).hasNotStarted();
        assertThat(futures).as("the futures").hasSize(2);
        assertThat(futures.get(1).isCancelled())
                .as("isCancelled() of the late task")
                .isTrue();
    }

    @Test
    @DisplayName("invokeAny() returns the first success, wherever it stands, and stops the rest (invariants 5 and 6)")
    void invokeAnyTakesTheFirstSuccess() {
        List<HeldTask> held = List.of(tasks.held(), tasks.held(), tasks.held());
        List<Callable<String>> three =
                held.stream().map(task -> returning(task.toString(), task)).toList();
        Call<String> call = Call.of("invokeAny()", () -> threaded().invokeAny(three));
        held.forEach(Task::awaitStarted);
        Waits.noThreadPolls();

        held.get(1).release();

        assertThat(call.result()).as("invokeAny()").isEqualTo(held.get(1).toString());
        assertThat(held.get(0)).wasInterrupted();
        assertThat(held.get(2)).wasInterrupted();
    }

    @Test
    @DisplayName("invokeAny() waits out failures for a success, and null is one (invariant 5)")
    void invokeAnyOutlastsFailures() {
        HeldTask slow = tasks.held();
        Callable<String> fails = returning("", tasks.throwing(new Planned.Crash()));
        Call<String> call =
                Call.of("invokeAny()", () -> threaded().invokeAny(List.of(fails, returning(null, slow), fails)));
        slow.awaitStarted();
        call.assertStillBlocked();

        slow.release();

        assertThat(call.result()).as("invokeAny()").isNull();
    }

    @Test
    @DisplayName("when every task fails, invokeAny() throws with one of the failures as its cause (invariant 5)")
    void invokeAnyFailsWhenAllDo() {
        List<Throwable> failures = List.of(new Planned.Boom(), new Planned.Crash());
        List<Callable<String>> both = failures.stream()
                .map(failure -> returning("", tasks.throwing(failure)))
                .toList();

        for (ExecutorService pool : List.of(inline(), threaded())) {
            Throwable thrown =
                    Call.of("invokeAny()", () -> pool.invokeAny(both)).assertThrows(ExecutionException.class);
            assertThat(thrown.getCause())
                    .as("the cause of the ExecutionException")
                    .isIn(failures);
        }
    }

    @Test
    @DisplayName("invokeAny() takes neither an empty collection nor a null (invariant 5)")
    void invokeAnyChecksItsArguments() {
        ExecutorService pool = parked();
        List<Callable<String>> withNull = Arrays.asList(() -> "value", null);

        Call.of("invokeAny() of no tasks", () -> pool.invokeAny(List.of()))
                .assertThrows(IllegalArgumentException.class);
        Call.of("invokeAny(null)", () -> pool.invokeAny(null)).assertThrows(NullPointerException.class);
        Call.of("invokeAny() with a null task", () -> pool.invokeAny(withNull))
                .assertThrows(NullPointerException.class);
    }

    @Test
    @DisplayName("an interrupted invokeAny() leaves no task running (invariant 6)")
    void interruptedInvokeAnyCancels() {
        assertInterruptCancels("invokeAny()", ExecutorService::invokeAny);
    }

    @Test
    @DisplayName("an invokeAny() that is rejected halfway leaves no task running (invariant 6)")
    void rejectedInvokeAnyCancels() {
        assertRejectionCancels("invokeAny()", ExecutorService::invokeAny);
    }

    @Test
    @Tag(KataTest.OURS)
    @DisplayName("invokeAny() counts a task that the pool drops and cancels as failed (invariant 5)")
    void invokeAnyOutlastsACancellation() {
        ExecutorService pool = new PoolOn(task -> ((Future<?>) task).cancel(false));

        Call.of("invokeAny()", () -> pool.invokeAny(List.of(() -> "a", () -> "b")))
                .assertThrows(ExecutionException.class);
    }

    @Test
    @DisplayName("a timed invokeAny() throws when its time is up, and leaves no task to run (invariants 6 and 7)")
    void invokeAnyTimesOut() throws Exception {
        Task task = tasks.quick();
        List<Callable<String>> one = List.of(returning("value", task));

        for (long millis : new long[] {SHORT_MILLIS, 0, -1, Long.MIN_VALUE}) {
            Call.of("invokeAny() for " + millis + " ms", () -> parked().invokeAny(one, millis, MILLISECONDS))
                    .assertThrows(TimeoutException.class);
        }

        executed.forEach(Runnable::run);
        assertThat(task).hasNotStarted();
        assertThat(threaded().invokeAny(one, Long.MAX_VALUE, DAYS))
                .as("invokeAny() with all the time")
                .isEqualTo("value");
        Call.of("invokeAny() with no unit", () -> inline().invokeAny(one, 1, null))
                .assertThrows(NullPointerException.class);
    }

    @Test
    @DisplayName("invokeAll() and invokeAny() get their futures from newTaskFor() too (invariant 3)")
    void bulkCallsUseNewTaskFor() throws Exception {
        Customised pool = new Customised();
        Callable<String> task = () -> "value";

        assertThat(pool.invokeAll(List.of(task)))
                .as("what invokeAll() returned")
                .isEqualTo(pool.made);
        assertThat(pool.invokeAny(List.of(task))).as("invokeAny()").isEqualTo("value");

        assertThat(pool.wrapped).as("what newTaskFor() was given").containsExactly(task, task);
    }

    private void assertInterruptCancels(String name, BulkCall bulk) {
        List<HeldTask> held = List.of(tasks.held(), tasks.held());
        Call<?> call = Call.of(
                name,
                () -> bulk.make(
                        threaded(),
                        held.stream().map(task -> returning("", task)).toList()));
        held.forEach(Task::awaitStarted);

        call.interrupt().assertThrows(InterruptedException.class);

        held.forEach(task -> assertThat(task).wasInterrupted());
    }

    private void assertRejectionCancels(String name, BulkCall bulk) {
        HeldTask accepted = tasks.held();
        ExecutorService pool = new PoolOn(task -> {
            if (accepted.starts() > 0) {
                throw new RejectedExecutionException("full");
            }
            factory.newThread(task).start();
            accepted.awaitStarted();
        });

        Call.of(name, () -> bulk.make(pool, List.of(returning("", accepted), () -> "rejected")))
                .assertThrows(RejectedExecutionException.class);

        assertThat(accepted).wasInterrupted();
    }

    private interface BulkCall {
        Object make(ExecutorService pool, List<Callable<String>> tasks) throws Exception;
    }
}
