package poolkatas.katas.monitoring;

import static java.util.concurrent.TimeUnit.MINUTES;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import poolkatas.ops.FanOut;
import poolkatas.ops.NamedThreadFactory;
import poolkatas.pool.ThreadPool;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.race.Actor;
import poolkatas.testkit.race.Race;
import poolkatas.testkit.race.RaceTask;
import poolkatas.testkit.race.RaceTest;

@KataTest
@Order(7)
class MonitoringRaceTest {

    @RaceTest
    @DisplayName("two threads made at once get different names (invariant 1)")
    void namesAreUnique(Race race) {
        ThreadFactory factory = new NamedThreadFactory("mail", true, (thread, failure) -> {});
        Callable<String> name = () -> factory.newThread(() -> {}).getName();

        Actor<String> first = race.actorWithResult("first", name);
        Actor<String> second = race.actorWithResult("second", name);
        race.run();

        List<String> names = Stream.of(first.result(), second.result()).sorted().toList();
        race.check(names.equals(List.of("mail-1", "mail-2")), "The two threads are called %s.", names);
    }

    @RaceTest
    @DisplayName("two parts that end at once both count (invariant 6)")
    void partsEndTogether(Race race) {
        Executor pool = new ThreadPool(3, 3, 1, MINUTES, new LinkedBlockingQueue<>(), race.threadFactory());
        RaceTask a = race.heldTask("part a");
        RaceTask b = race.heldTask("part b");
        // Copied at the moment of completion, which is when a caller's callback would read it.
        CompletableFuture<List<String>> results =
                FanOut.gather(pool, () -> List.of(part(a, "a"), part(b, "b"))).thenApply(ArrayList::new);
        race.settle();

        race.actor("releaser", () -> List.of(a, b).forEach(RaceTask::release));
        race.run();

        race.check(results.isDone(), "Both parts have ended, but the future has not.");
        race.check(results.join().equals(List.of("a", "b")), "The future gave %s, not [a, b].", results.join());
    }

    private static Supplier<String> part(RaceTask task, String result) {
        return () -> {
            task.run();
            return result;
        };
    }
}
