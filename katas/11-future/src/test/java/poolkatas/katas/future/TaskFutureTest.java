package poolkatas.katas.future;

import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.Waits.SHORT_MILLIS;

import java.io.IOException;
import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.future.TaskFuture;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Planned;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

@Order(1)
class TaskFutureTest extends FutureFixture {

    @Test
    @DisplayName("run() runs the task on the caller's thread, and get() gives its value (invariant 2)")
    void givesTheValue() throws Exception {
        TaskFuture<Thread> future = new TaskFuture<>(Thread::currentThread);
        assertThat(future.isDone()).as("isDone() before run()").isFalse();

        future.run();

        assertThat(future.isDone()).as("isDone() after run()").isTrue();
        assertThat(future.get()).as("get()").isSameAs(Thread.currentThread());
        assertThat(future.get()).as("a second get()").isSameAs(Thread.currentThread());
    }

    @Test
    @DisplayName("a Runnable's future gives the result that came with it (invariant 2)")
    void givesTheRunnablesResult() throws Exception {
        Task task = tasks.quick();
        TaskFuture<String> future = new TaskFuture<>(task, "result");

        future.run();

        assertThat(task).ranOnce();
        assertThat(future.get()).as("get()").isEqualTo("result");
    }

    @Test
    @DisplayName("a null task is refused at once (invariant 1)")
    void refusesNull() {
        Call.of("new TaskFuture(null)", () -> new TaskFuture<>(null)).assertThrows(NullPointerException.class);
        Call.of("new TaskFuture(null, result)", () -> new TaskFuture<>(null, "result"))
                .assertThrows(NullPointerException.class);
    }

    @Test
    @DisplayName("null is a value like any other, and so is an exception that is returned (invariant 2)")
    void anythingIsAValue() {
        for (Object value : Arrays.asList(null, new Planned.Boom(), new CancellationException())) {
            TaskFuture<Object> future = new TaskFuture<>(() -> value);

            future.run();

            assertThat(future.isDone()).as("isDone() after returning %s", value).isTrue();
            assertThat(get(future).result()).as("get()").isSameAs(value);
        }
    }

    @Test
    @DisplayName("whatever the task throws comes out of get() as the cause, and never out of run() (invariant 2)")
    void keepsTheFailure() {
        List<Throwable> failures = List.of(
                new Planned.Boom(),
                new IOException("checked"),
                new Planned.Crash(),
                new InterruptedException("the task's own"),
                new CancellationException("the task's own"),
                new ExecutionException(new Planned.Boom()));

        for (Throwable failure : failures) {
            TaskFuture<String> future = new TaskFuture<>(throwing(failure));
            Call.run("run() of a task that throws", future::run).result();

            assertFailed(future, failure);
        }
    }

    @Test
    @DisplayName("a second run() does nothing, after a value or a failure (invariant 1)")
    void runsOnce() {
        for (Task task : List.of(tasks.quick(), tasks.throwing(new Planned.Boom()))) {
            TaskFuture<String> future = new TaskFuture<>(task, "value");

            future.run();
            future.run();

            assertThat(task).ranOnce();
        }
    }

    @Test
    @DisplayName("run() returns at once while another thread is running the task (invariants 1 and 5)")
    void secondRunnerLeaves() {
        HeldTask task = tasks.held();
        TaskFuture<String> future = running(task);

        Call.run("a second run()", future::run).result();
        Call.run("a third run()", future::run).result();

        assertThat(future.isDone()).as("isDone() while the task runs").isFalse();
        task.release();
        assertThat(get(future).result()).as("get()").isEqualTo("value");
        assertThat(task).ranOnce();
    }

    @Test
    @DisplayName("get() sleeps until there is a value, and then every waiter has it (invariants 3 and 4)")
    void valueWakesEveryWaiter() {
        TaskFuture<String> future = new TaskFuture<>(() -> "value");
        List<Call<String>> waiters = waiters(future);
        Waits.noThreadPolls();

        future.run();

        waiters.forEach(waiter -> assertThat(waiter.result()).as("get()").isEqualTo("value"));
    }

    @Test
    @DisplayName("a failure wakes every waiter too (invariant 3)")
    void failureWakesEveryWaiter() {
        TaskFuture<String> future = new TaskFuture<>(throwing(new Planned.Crash()));
        List<Call<String>> waiters = waiters(future);

        future.run();

        waiters.forEach(waiter -> waiter.assertThrows(ExecutionException.class));
    }

    @Test
    @DisplayName("an interrupt ends one waiter's get(), and touches neither the task nor the others (invariant 4)")
    void getIsInterruptible() {
        HeldTask task = tasks.held();
        TaskFuture<String> future = running(task);
        List<Call<String>> waiters = waiters(future);

        waiters.get(1).interrupt().assertThrows(InterruptedException.class);

        assertThat(waiters.get(1).endedInterrupted())
                .as("the flag, once the exception is thrown")
                .isFalse();
        task.release();
        assertThat(waiters.get(0).result()).as("an earlier get()").isEqualTo("value");
        assertThat(waiters.get(2).result()).as("a later get()").isEqualTo("value");
        assertThat(task).wasNeverInterrupted();
    }

    @Test
    @DisplayName("a caller that is already interrupted does not start to wait (invariant 4)")
    void interruptedCallerDoesNotWait() {
        TaskFuture<String> future = new TaskFuture<>(() -> "value");

        Call.of("get() on an interrupted thread", () -> {
                    Thread.currentThread().interrupt();
                    return future.get();
                })
                .assertThrows(InterruptedException.class);
    }

    @Test
    @DisplayName("a timed get() gives up when its time is up, no sooner, and spoils nothing (invariants 4 and 5)")
    void timedGetGivesUp() {
        HeldTask task = tasks.held();
        TaskFuture<String> future = running(task);

        for (long nanos : new long[] {MILLISECONDS.toNanos(SHORT_MILLIS), 1, 0, -1, Long.MIN_VALUE}) {
            long start = System.nanoTime();
            get(future, nanos, NANOSECONDS).assertThrows(TimeoutException.class);
            // Half, because a platform's timer may round a wait down.
            assertThat(System.nanoTime() - start).as("nanoseconds waited").isGreaterThanOrEqualTo(nanos / 2);
        }

        task.release();
        assertThat(get(future).result()).as("get() after the time-outs").isEqualTo("value");
        assertThat(get(future, 0, SECONDS).result())
                .as("get(0, SECONDS) once done")
                .isEqualTo("value");
        assertThat(task).wasNeverInterrupted();
    }

    @Test
    @DisplayName("a timed get() sleeps for as long as it is allowed, until the outcome or an interrupt (invariant 4)")
    void timedGetWaits() {
        TaskFuture<String> future = new TaskFuture<>(() -> "value");
        List<Call<String>> waiters = List.of(
                get(future, 1, HOURS).awaitBlocked(),
                get(future, Long.MAX_VALUE, NANOSECONDS).awaitBlocked(),
                get(future, Long.MAX_VALUE, DAYS).awaitBlocked());
        get(future, 1, HOURS).awaitBlocked().interrupt().assertThrows(InterruptedException.class);
        Waits.noThreadPolls();

        future.run();

        waiters.forEach(waiter -> assertThat(waiter.result()).as("get()").isEqualTo("value"));
        get(future, 1, null).assertThrows(NullPointerException.class);
    }

    @Test
    @DisplayName("waking a timed get() for no reason does not restart its time (invariant 4)")
    void timeDoesNotRestart() {
        TaskFuture<String> future = new TaskFuture<>(() -> "value");
        Call<String> waiter = get(future, SHORT_MILLIS, MILLISECONDS);

        Waits.until("get() times out although it is woken again and again", () -> {
            LockSupport.unpark(waiter.thread());
            synchronized (future) {
                future.notifyAll();
            }
            return waiter.isDone();
        });

        waiter.assertThrows(TimeoutException.class);
    }

    @Test
    @DisplayName("a waiter that has given up leaves nothing behind in the future (invariant 4)")
    void waiterLeavesNoTrace() throws InterruptedException {
        TaskFuture<String> future = new TaskFuture<>(() -> "value");

        Reference<Thread> timedOut = finishedThread(() -> future.get(SHORT_MILLIS, MILLISECONDS));
        Reference<Thread> interrupted = finishedThread(() -> {
            Thread.currentThread().interrupt();
            return future.get();
        });

        Waits.untilCollected("a thread whose get() timed out", timedOut);
        Waits.untilCollected("a thread whose get() was interrupted", interrupted);
        assertThat(future.isDone()).as("isDone()").isFalse();
    }

    @Test
    @DisplayName("a task cancelled before it starts never runs, and every waiter is told (invariants 1 and 3)")
    void cancelBeforeTheStart() {
        for (boolean interrupt : new boolean[] {false, true}) {
            Task task = tasks.quick();
            TaskFuture<String> future = new TaskFuture<>(task, "value");
            List<Call<String>> waiters = waiters(future);
            assertThat(future.isCancelled()).as("isCancelled() at first").isFalse();

            assertThat(future.cancel(interrupt)).as("cancel(%s)", interrupt).isTrue();

            waiters.forEach(waiter -> waiter.assertThrows(CancellationException.class));
            future.run();
            assertThat(task).hasNotStarted();
            assertCancelled(future);
            assertThat(Thread.interrupted())
                    .as("an interrupt for the canceller")
                    .isFalse();
        }
    }

    @Test
    @DisplayName("cancel(false) completes the future at once, and lets the task run on (invariants 2, 5 and 6)")
    void cancelWithoutInterrupt() {
        HeldTask task = tasks.held();
        TaskFuture<String> future = running(task);
        Call<String> waiter = get(future).awaitBlocked();

        assertThat(Call.of("cancel(false)", () -> future.cancel(false)).result())
                .as("cancel(false)")
                .isTrue();

        waiter.assertThrows(CancellationException.class);
        assertCancelled(future);
        task.finish();
        assertThat(task).wasNeverInterrupted();
    }

    @Test
    @DisplayName("cancel(true) interrupts the task, and does not wait for it to stop (invariants 5 and 6)")
    void cancelWithInterrupt() {
        HeldTask task = tasks.stubborn();
        TaskFuture<String> future = running(task);
        Call.run("a second run()", future::run).result();

        assertThat(Call.of("cancel(true)", () -> future.cancel(true)).result())
                .as("cancel(true)")
                .isTrue();

        assertThat(task).wasInterrupted();
        assertCancelled(future);
    }

    @Test
    @DisplayName("a cancelled future stays cancelled, whatever its task goes on to return or throw (invariant 2)")
    void cancellationIsFinal() {
        for (HeldTask task : List.of(tasks.held(), tasks.heldThenThrowing(new Planned.Boom()))) {
            TaskFuture<String> future = new TaskFuture<>(task, "value");
            Call<Void> runner = Call.run("run()", future::run);
            task.awaitStarted();
            future.cancel(false);

            task.release();
            runner.result();

            assertCancelled(future);
        }
    }

    @Test
    @DisplayName("cancel() comes too late for a future that is done, and interrupts nobody (invariants 2 and 6)")
    void cancelAfterTheEnd() throws Exception {
        Throwable failure = new Planned.Boom();
        TaskFuture<String> succeeded = new TaskFuture<>(() -> "value");
        TaskFuture<String> failed = new TaskFuture<>(throwing(failure));

        for (TaskFuture<String> future : List.of(succeeded, failed)) {
            future.run();

            assertThat(future.cancel(true)).as("cancel(true) after run()").isFalse();
            assertThat(future.isCancelled()).as("isCancelled()").isFalse();
            assertThat(Thread.interrupted())
                    .as("an interrupt for the former runner")
                    .isFalse();
        }

        assertThat(succeeded.get()).as("get()").isEqualTo("value");
        assertFailed(failed, failure);
    }

    @Test
    @DisplayName("run() leaves an interrupt that did not come from cancel() for its caller to see (invariant 6)")
    void runKeepsAnotherInterrupt() {
        TaskFuture<String> future =
                new TaskFuture<>(() -> Thread.currentThread().interrupt(), "value");

        Call<Void> runner = Call.run("run()", future::run);
        runner.result();

        assertThat(runner.endedInterrupted())
                .as("the flag after run(), when the task had set it and nobody cancelled")
                .isTrue();
    }

    @Test
    @DisplayName("toString() does not wait for the task, for pools put it in their messages (invariant 5)")
    void toStringDoesNotWait() {
        TaskFuture<String> future = running(tasks.held());

        assertThat(Call.of("toString()", future::toString).result())
                .as("toString()")
                .isNotEmpty();
    }
}
