package poolkatas.katas.submit;

import static java.util.concurrent.TimeUnit.MINUTES;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.Planned;
import poolkatas.testkit.race.Actor;
import poolkatas.testkit.race.Race;
import poolkatas.testkit.race.RaceTask;
import poolkatas.testkit.race.RaceTest;

@KataTest
@Order(4)
class InvokeRaceTest {

    @RaceTest
    @DisplayName("invokeAny() finds the one success, though a failure comes at the same moment (invariant 5)")
    void successAgainstFailure(Race race) {
        List<Callable<String>> both = List.of(failing(race), () -> "value");
        Actor<String> caller = race.actorWithResult(
                        "caller", () -> threaded(race).invokeAny(both))
                .mayThrow(ExecutionException.class)
                .mayBlock();

        race.run();

        race.check(!caller.isBlocked() && !caller.threw(), "A task succeeded, but invokeAny() %s.", caller.outcome());
        race.check("value".equals(caller.result()), "The task returned a value, but invokeAny() %s.", caller.outcome());
    }

    @RaceTest
    @DisplayName("invokeAny() notices that all have failed, though they fail at the same moment (invariant 5)")
    void twoFailures(Race race) {
        List<Callable<String>> both = List.of(failing(race), failing(race));
        Actor<String> caller = race.actorWithResult(
                        "caller", () -> threaded(race).invokeAny(both))
                .mayThrow(ExecutionException.class)
                .mayBlock();

        race.run();

        race.check(caller.threw(), "Both tasks have failed, but invokeAny() %s.", caller.outcome());
    }

    @RaceTest
    @DisplayName("whenever its time runs out, invokeAll() returns with every future done (invariants 4 and 7)")
    void timeOutAgainstInvokeAll(Race race) {
        RaceTask slow = race.heldTask("slow task");
        List<Callable<String>> both = List.of(() -> "value", Executors.callable(slow, "slow"));
        Actor<Boolean> caller = race.actorWithResult(
                "caller",
                () -> threaded(race).invokeAll(both, 1, MINUTES).stream().allMatch(Future::isDone));
        race.timePasses(1, MINUTES);

        race.run();

        race.check(caller.result(), "invokeAll() returned a future that is not done.");
        race.check(slow.runs() == 0 || slow.wasInterrupted(), "invokeAll() has returned, but its slow task runs on.");
    }

    @RaceTest
    @DisplayName("invokeAll() has one time-out for the whole call, not one for each task (invariant 7)")
    void invokeAllHasOneDeadline(Race race) {
        RaceTask first = race.heldTask("first task");
        List<Callable<Object>> both =
                List.of(Executors.callable(first), Executors.callable(race.heldTask("second task")));

        checkOneDeadline(race, first, () -> threaded(race).invokeAll(both, 60, MINUTES));
    }

    @RaceTest
    @DisplayName("so has invokeAny(), however many tasks fail meanwhile (invariant 7)")
    void invokeAnyHasOneDeadline(Race race) {
        RaceTask first = race.heldTask("first task");
        Callable<Object> failsLate = () -> {
            first.run();
            throw new Planned.Boom();
        };
        List<Callable<Object>> both = List.of(failsLate, Executors.callable(race.heldTask("second task")));

        checkOneDeadline(race, first, () -> threaded(race).invokeAny(both, 60, MINUTES));
    }

    private static void checkOneDeadline(Race race, RaceTask first, Race.Action callForAnHour) {
        Actor<Void> caller = race.actor("caller", callForAnHour)
                .mayThrow(TimeoutException.class)
                .mayBlock()
                .startFirst();
        race.settle();
        race.elapse(40, MINUTES);
        race.actor("finisher", first::release);

        race.run();
        race.elapse(21, MINUTES);

        race.check(!caller.isBlocked(), "A task ended after 40 minutes, and after 61 a call for 60 is still waiting.");
    }

    private static ExecutorService threaded(Race race) {
        return new PoolOn(task -> race.threadFactory().newThread(task).start());
    }

    private static Callable<String> failing(Race race) {
        return Executors.callable(race.failingTask("failing task"), "");
    }
}
