package poolkatas.katas.stealing;

import static java.util.concurrent.TimeUnit.MINUTES;
import static poolkatas.katas.stealing.Forks.doing;
import static poolkatas.katas.stealing.Forks.giving;
import static poolkatas.katas.stealing.WorkDequeTest.dequeOf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import poolkatas.stealing.ForkTask;
import poolkatas.stealing.StealingPool;
import poolkatas.stealing.WorkDeque;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.race.Actor;
import poolkatas.testkit.race.Race;
import poolkatas.testkit.race.RaceTask;
import poolkatas.testkit.race.RaceTest;

@KataTest
@Order(3)
class StealingRaceTest {

    @RaceTest
    @DisplayName("the last item goes to the owner or to the thief, never to both or neither (invariant 2)")
    void lastItemGoesToOne(Race race) {
        WorkDeque<String> deque = dequeOf("a");

        Actor<String> owner = race.actorWithResult("owner", deque::pop);
        Actor<String> thief = race.actorWithResult("thief", deque::steal);
        race.run();

        race.check(
                (owner.result() == null) != (thief.result() == null),
                "There was one item. pop() %s and steal() %s.",
                owner.outcome(),
                thief.outcome());
        deque.push("b");
        race.check("b".equals(deque.steal()), "After the contest for the last item, the next push was lost.");
    }

    @RaceTest
    @DisplayName("a thief that takes two items cannot take the one that the owner is popping (invariant 2)")
    void thiefCatchesUpWithTheOwner(Race race) {
        WorkDeque<String> deque = dequeOf("a", "b");
        List<String> taken = new ArrayList<>();

        race.actor("owner", () -> taken.add(deque.pop()));
        race.actor("thief", () -> {
            taken.add(deque.steal());
            taken.add(deque.steal());
        });
        race.run();

        checkEachCameOutOnce(race, List.of("a", "b"), taken, deque);
    }

    @RaceTest
    @DisplayName("two thieves get one item each when there are two (invariant 2)")
    void thievesGetOneEach(Race race) {
        WorkDeque<String> deque = dequeOf("a", "b");

        Actor<String> one = race.actorWithResult("thief-1", deque::steal);
        Actor<String> other = race.actorWithResult("thief-2", deque::steal);
        race.run();

        race.check(
                Arrays.asList(one.result(), other.result()).containsAll(List.of("a", "b")),
                "The deque held a and b. One steal() %s and the other %s.",
                one.outcome(),
                other.outcome());
    }

    @RaceTest
    @DisplayName("an item that is stolen as it is pushed is not lost (invariant 2)")
    void stealDuringPush(Race race) {
        stealWhileOneMoreIsPushed(race, 0);
    }

    @RaceTest
    @DisplayName("a theft from a deque that is full, and may be growing, loses nothing (invariant 2)")
    void stealFromAFullDeque(Race race) {
        stealWhileOneMoreIsPushed(race, 16);
    }

    @RaceTest
    @DisplayName("workers that start at once find the pool ready (invariant 3)")
    void workersFindThePoolReady(Race race) {
        RaceTask task = race.task("task");

        race.actor("creator", () -> new StealingPool(2, race.threadFactory()).submit(doing(task)));
        race.run();

        race.check(race.uncaught().isEmpty(), "A worker died of %s.", race.uncaught());
        race.check(task.runs() == 1, "The task was submitted, but ran %d times.", task.runs());
    }

    @RaceTest
    @DisplayName("a fork reaches a worker that is just going to sleep (invariant 5)")
    void forkReachesAWorkerGoingToSleep(Race race) {
        StealingPool pool = settledPool(race, 2);
        RaceTask child = race.task("child");
        RaceTask parent = race.heldTask("parent");
        RaceTask other = race.heldTask("other task");
        RaceTask parentStaysBusy = race.heldTask("rest of the parent");
        pool.submit(doing(other));
        pool.submit(doing(() -> {
            parent.run();
            doing(child).fork();
            parentStaysBusy.run();
        }));
        race.settle();

        race.actor("releaser", () -> {
            other.release();
            parent.release();
        });
        race.run();

        race.check(child.runs() == 1, "One worker is idle, but the forked task ran %d times.", child.runs());
    }

    @RaceTest
    @DisplayName("a join returns, whoever runs the task and whenever it ends (invariant 4)")
    void joinAlwaysReturns(Race race) {
        StealingPool pool = settledPool(race, 2);
        RaceTask child = race.task("child");
        ForkTask<?> parent = giving(() -> doing(child).fork().join());

        race.actor("submitter", () -> pool.submit(parent));
        race.run();

        race.check(child.runs() == 1, "The forked task ran %d times.", child.runs());
        race.check(parent.isDone(), "The forked task is done, but its parent's join() never returned.");
    }

    @RaceTest
    @DisplayName("a joiner wakes even if the stolen task ends just as it goes to sleep (invariant 4)")
    void joinerSeesTheEndOfAStolenTask(Race race) {
        StealingPool pool = settledPool(race, 2);
        RaceTask child = race.heldTask("child");
        RaceTask beforeJoining = race.heldTask("parent");
        ForkTask<?> parent = pool.submit(giving(() -> {
            ForkTask<?> forked = doing(child).fork();
            beforeJoining.run();
            return forked.join();
        }));
        race.settle();

        race.actor("releaser", () -> {
            beforeJoining.release();
            child.release();
        });
        race.run();

        race.check(parent.isDone(), "The stolen task is done, but its parent's join() never returned.");
    }

    @RaceTest
    @DisplayName("a task submitted during shutdown() is refused or run (invariant 6)")
    void submitDuringShutdown(Race race) throws InterruptedException {
        StealingPool pool = settledPool(race, 2);
        RaceTask task = race.task("task");

        Actor<Void> submitter =
                race.actor("submitter", () -> pool.submit(doing(task))).mayThrow(RejectedExecutionException.class);
        race.actor("closer", pool::shutdown);
        race.run();

        race.check(
                task.runs() == (submitter.threw() ? 0 : 1),
                "submit() %s, but the task ran %d times.",
                submitter.outcome(),
                task.runs());
        race.check(pool.awaitTermination(1, MINUTES), "The pool never terminated.");
    }

    private static void stealWhileOneMoreIsPushed(Race race, int itemsBefore) {
        List<String> items =
                IntStream.rangeClosed(0, itemsBefore).mapToObj(String::valueOf).toList();
        WorkDeque<String> deque = dequeOf(items.subList(0, itemsBefore).toArray(String[]::new));
        List<String> taken = new ArrayList<>();

        race.actor("owner", () -> deque.push(items.get(itemsBefore)));
        race.actor("thief", () -> taken.add(deque.steal()));
        race.run();

        checkEachCameOutOnce(race, items, taken, deque);
    }

    private static void checkEachCameOutOnce(
            Race race, List<String> items, List<String> taken, WorkDeque<String> deque) {
        items.forEach(item -> taken.add(deque.steal()));
        taken.removeIf(Objects::isNull);
        race.check(
                taken.size() == items.size() && taken.containsAll(items),
                "The items pushed were %s, but those that came out were %s.",
                items,
                taken);
    }

    private static StealingPool settledPool(Race race, int threads) {
        StealingPool pool = new StealingPool(threads, race.threadFactory());
        race.settle();
        return pool;
    }
}
