package poolkatas.katas.future;

import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.HOURS;
import static java.util.concurrent.TimeUnit.MINUTES;

import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import poolkatas.future.TaskFuture;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.race.Actor;
import poolkatas.testkit.race.Race;
import poolkatas.testkit.race.RaceTask;
import poolkatas.testkit.race.RaceTest;

@KataTest
@Order(3)
class TaskFutureRaceTest {

    @RaceTest
    @DisplayName("two threads that call run() at once run the task once (invariant 1)")
    void twoRunners(Race race) {
        RaceTask task = race.task("task");
        TaskFuture<String> future = new TaskFuture<>(task, "value");
        race.actor("runner-1", future::run);
        race.actor("runner-2", future::run);

        race.run();

        race.check(task.runs() == 1, "The task ran %d times.", task.runs());
        race.check(future.isDone(), "Both calls of run() have returned, but the future is not done.");
    }

    @RaceTest
    @DisplayName("a get() that arrives as the task ends has the value (invariant 3)")
    void getAgainstRun(Race race) {
        TaskFuture<String> future = new TaskFuture<>(() -> "value");
        race.actor("runner", future::run);
        Actor<String> first = race.actorWithResult("getter-1", future::get);
        Actor<String> second = race.actorWithResult("getter-2", future::get);

        race.run();

        checkValue(race, first);
        checkValue(race, second);
    }

    @RaceTest
    @DisplayName("a get() that arrives as the task fails has the failure (invariant 3)")
    void getAgainstFailure(Race race) {
        TaskFuture<String> future = new TaskFuture<>(race.failingTask("task"), "value");
        race.actor("runner", future::run);
        Actor<String> getter = race.actorWithResult("getter", future::get).mayThrow(ExecutionException.class);

        race.run();

        race.check(getter.threw(), "The task failed, but get() %s.", getter.outcome());
        race.check(getter.thrown().getCause() != null, "get() threw an ExecutionException that has no cause.");
    }

    @RaceTest
    @DisplayName("once isDone() is true the value is there, with no waiting (invariant 3)")
    void doneMeansReady(Race race) {
        TaskFuture<String> future = new TaskFuture<>(() -> "value");
        race.actor("runner", future::run);
        Actor<String> poller = race.actorWithResult("poller", () -> future.isDone() ? future.get() : "value");

        race.run();

        checkValue(race, poller);
    }

    @RaceTest
    @DisplayName("a timed get() is woken by the value, long before its time is up (invariants 3 and 4)")
    void timedGetAgainstRun(Race race) {
        TaskFuture<String> future = new TaskFuture<>(() -> "value");
        race.actor("runner", future::run);
        // Allowed to block, or a lost wake-up would hide behind the time-out.
        Actor<String> getter =
                race.actorWithResult("getter", () -> future.get(1, HOURS)).mayBlock();

        race.run();

        race.check(!getter.isBlocked(), "The future is done, but get(1, HOURS) is still waiting.");
        checkValue(race, getter);
    }

    @RaceTest
    @DisplayName("setting the clock does not stretch a timed get() (invariant 4)")
    void timeOfDayIsIgnored(Race race) {
        TaskFuture<String> future = new TaskFuture<>(() -> "value");
        Actor<String> getter = race.actorWithResult("getter", () -> future.get(60, MINUTES))
                .mayThrow(TimeoutException.class)
                .mayBlock()
                .startFirst();
        race.setWallClock(-1, DAYS);
        race.elapse(40, MINUTES);
        race.check(getter.isBlocked(), "After 40 minutes, get(60, MINUTES) %s.", getter.outcome());

        race.timePasses(10, MINUTES);
        race.run();
        race.elapse(11, MINUTES);

        race.check(getter.threw(), "After 61 minutes, get(60, MINUTES) %s.", getter.outcome());
    }

    @RaceTest
    @DisplayName("a waiter that times out as the task ends takes no other waiter's wake-up with it (invariant 4)")
    void timeOutAgainstRun(Race race) {
        TaskFuture<String> future = new TaskFuture<>(() -> "value");
        race.actorWithResult("impatient", () -> future.get(1, MINUTES))
                .mayThrow(TimeoutException.class)
                .startFirst();
        Actor<String> patient = race.actorWithResult("patient", future::get);
        race.timePasses(1, MINUTES);
        race.actor("runner", future::run);

        race.run();

        checkValue(race, patient);
    }

    @RaceTest
    @DisplayName("an interrupt that meets the value is thrown or kept, never lost (invariant 4)")
    void interruptAgainstRun(Race race) {
        TaskFuture<String> future = new TaskFuture<>(() -> "value");
        Actor<String> getter = race.actorWithResult("getter", future::get)
                .mayThrow(InterruptedException.class)
                .startFirst();
        race.actor("interrupter", () -> {
            getter.interrupt();
            future.run();
        });

        race.run();

        race.check(getter.threw() || getter.isInterrupted(), "get() %s, and the interrupt is lost.", getter.outcome());
    }

    @RaceTest
    @DisplayName("run() and cancel() agree on one outcome, and everybody sees the same (invariants 2 and 7)")
    void cancelAgainstRun(Race race) {
        OpenFuture future = new OpenFuture(race.task("task"));
        race.actor("runner", future::run);
        Actor<Boolean> canceller = race.actorWithResult("canceller", () -> future.cancel(false));
        Actor<String> getter = race.actorWithResult("getter", future::get).mayThrow(CancellationException.class);

        race.run();

        boolean cancelled = canceller.result();
        race.check(getter.threw() == cancelled, "cancel() returned %s, but get() %s.", cancelled, getter.outcome());
        race.check(future.isCancelled() == cancelled, "cancel() returned %s, but isCancelled() disagrees.", cancelled);
        checkDoneOnce(race, future);
    }

    @RaceTest
    @DisplayName("of two calls of cancel() at once, exactly one succeeds (invariants 2 and 7)")
    void twoCancellers(Race race) {
        OpenFuture future = new OpenFuture(race.task("task"));
        Actor<Boolean> first = race.actorWithResult("canceller-1", () -> future.cancel(true));
        Actor<Boolean> second = race.actorWithResult("canceller-2", () -> future.cancel(false));

        race.run();

        race.check(!first.result().equals(second.result()), "Both calls of cancel() returned %s.", first.result());
        checkDoneOnce(race, future);
    }

    @RaceTest
    @DisplayName("of two calls of set() at once, the loser changes nothing (invariant 2)")
    void twoSetters(Race race) {
        OpenFuture future = new OpenFuture(race.task("task"));
        Actor<String> first = race.actorWithResult("setter-1", () -> setAndGet(future, "a"));
        Actor<String> second = race.actorWithResult("setter-2", () -> setAndGet(future, "b"));

        race.run();

        race.check(
                first.result() != null && first.result().equals(second.result()),
                "One get() %s, and another %s.",
                first.outcome(),
                second.outcome());
        checkDoneOnce(race, future);
    }

    @RaceTest
    @DisplayName("a task that is cancelled as it starts is interrupted, or never starts (invariant 6)")
    void cancelAgainstTheStart(Race race) {
        RaceTask task = race.heldTask("task");
        TaskFuture<String> future = new TaskFuture<>(task, "value");
        Actor<Void> runner = race.actor("runner", future::run).mayBlock();
        race.actor("canceller", () -> future.cancel(true));

        race.run();

        race.check(
                task.runs() == 0 || task.wasInterrupted(), "cancel(true) returned, but the task runs on undisturbed.");
        race.check(!runner.isBlocked(), "The task is over, but run() has not returned.");
    }

    @RaceTest
    @DisplayName("the interrupt of cancel(true) never arrives after run() has returned (invariant 6)")
    void interruptStaysInsideRun(Race race) {
        TaskFuture<String> future = new TaskFuture<>(race.task("task"), "value");

        raceTheNextTask(race, future, future::run);
    }

    @RaceTest
    @DisplayName("nor after runAndReset() has (invariants 6 and 8)")
    void interruptStaysInsideRunAndReset(Race race) {
        OpenFuture future = new OpenFuture(race.task("task"));

        raceTheNextTask(race, future, future::runAndReset);
    }

    @RaceTest
    @DisplayName("two calls of runAndReset() never overlap (invariants 1 and 8)")
    void repeatsDoNotOverlap(Race race) {
        int[] inside = {0};
        boolean[] overlapped = {false};
        OpenFuture future = new OpenFuture(() -> {
            overlapped[0] |= ++inside[0] > 1;
            race.step("inside the task");
            inside[0]--;
        });
        race.actor("runner-1", future::runAndReset);
        race.actor("runner-2", future::runAndReset);

        race.run();

        race.check(!overlapped[0], "Two threads were inside the task at once.");
    }

    private static void raceTheNextTask(Race race, Future<?> future, Runnable run) {
        RaceTask next = race.heldTask("the next task");
        race.actor("worker", () -> {
                    run.run();
                    // All that a pool's worker can do between two tasks.
                    Thread.interrupted();
                    next.run();
                })
                .mayBlock();
        race.actor("canceller", () -> future.cancel(true));

        race.run();

        race.check(next.runs() == 1, "The task is over, but the call that ran it has not returned.");
        race.check(!next.wasInterrupted(), "cancel(true) interrupted the worker's next task.");
    }

    private static String setAndGet(OpenFuture future, String value) throws Exception {
        future.set(value);
        return future.get();
    }

    private static void checkValue(Race race, Actor<String> getter) {
        race.check("value".equals(getter.result()), "The task returned a value, but get() %s.", getter.outcome());
    }

    private static void checkDoneOnce(Race race, OpenFuture future) {
        race.check(future.doneCalls.size() == 1, "done() was called %d times.", future.doneCalls.size());
    }
}
