package poolkatas.katas.graph;

import static poolkatas.katas.graph.Graphs.cancelled;
import static poolkatas.katas.graph.Graphs.graph;
import static poolkatas.katas.graph.Graphs.node;
import static poolkatas.katas.graph.Graphs.succeeded;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import poolkatas.graph.GraphRun;
import poolkatas.graph.Outcome;
import poolkatas.graph.TaskGraph;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.race.Actor;
import poolkatas.testkit.race.Race;
import poolkatas.testkit.race.RaceTask;
import poolkatas.testkit.race.RaceTest;

/** The executor here only collects its tasks, and actors play the workers. */
@KataTest
@Order(4)
class GraphRaceTest {

    private final Deque<Runnable> handedOver = new ArrayDeque<>();

    @RaceTest
    @DisplayName("two needs that end together start their dependent once, with both results (invariant 2)")
    void needsEndTogether(Race race) {
        RaceTask join = race.task("C");
        GraphRun<String, String> run =
                GraphRun.start(graph(node("A"), node("B"), node("C", join, "A", "B")), handedOver::add);

        twoWorkers(race);
        race.run();

        race.check(handedOver.size() == 1, "A and B have ended, and C was handed over %d times.", handedOver.size());
        drain();
        race.check(join.runs() == 1, "C ran %d times.", join.runs());
        checkOutcome(race, run, "C", succeeded("C(A, B)"));
    }

    @RaceTest
    @DisplayName("two last nodes that end together complete the run, with both outcomes (invariant 4)")
    void lastNodesEndTogether(Race race) {
        GraphRun<String, String> run = GraphRun.start(graph(node("A"), node("B")), handedOver::add);

        twoWorkers(race);
        race.run();

        checkOutcome(race, run, "A", succeeded("A"));
        checkOutcome(race, run, "B", succeeded("B"));
    }

    @RaceTest
    @DisplayName("a node that ends before start() has returned starts its dependent once (invariant 2)")
    void nodeEndsDuringStart(Race race) {
        RaceTask second = race.task("B");
        TaskGraph<String, String> graph = graph(node("A"), node("B", second, "A"));
        AtomicInteger handOvers = new AtomicInteger();
        Executor threadEach = task -> {
            handOvers.incrementAndGet();
            race.threadFactory().newThread(task).start();
        };

        Actor<GraphRun<String, String>> starter =
                race.actorWithResult("starter", () -> GraphRun.start(graph, threadEach));
        race.run();

        race.check(handOvers.get() == 2, "Two nodes were handed to the executor %d times.", handOvers.get());
        race.check(second.runs() == 1, "B ran %d times.", second.runs());
        checkOutcome(race, starter.result(), "B", succeeded("B(A)"));
    }

    @RaceTest
    @DisplayName("a failure beside a success skips their dependent (invariant 5)")
    void failureBesideASuccess(Race race) {
        RaceTask join = race.task("C");
        GraphRun<String, String> run = GraphRun.start(
                graph(node("A", race.failingTask("A")), node("B"), node("C", join, "A", "B")), handedOver::add);

        twoWorkers(race);
        race.run();

        drain();
        race.check(join.runs() == 0, "C ran although A had failed.");
        checkOutcome(race, run, "B", succeeded("B"));
        checkOutcome(race, run, "C", Graphs.skipped());
    }

    @RaceTest
    @DisplayName("during cancel() each node either runs or is cancelled, never both (invariant 6)")
    void cancelWhileNodesRun(Race race) {
        RaceTask a = race.task("A");
        RaceTask b = race.task("B");
        GraphRun<String, String> run = GraphRun.start(graph(node("A", a), node("B", b, "A")), handedOver::add);

        race.actor("worker", this::drain);
        race.actor("canceller", run::cancel);
        race.run();

        checkOutcome(race, run, "A", a.runs() == 0 ? cancelled() : succeeded("A"));
        checkOutcome(race, run, "B", b.runs() == 0 ? cancelled() : succeeded("B(A)"));
    }

    private void twoWorkers(Race race) {
        race.check(handedOver.size() == 2, "Two nodes need nothing, but start() handed over %d.", handedOver.size());
        race.actor("worker-1", handedOver.remove()::run);
        race.actor("worker-2", handedOver.remove()::run);
    }

    private void drain() {
        while (!handedOver.isEmpty()) {
            handedOver.remove().run();
        }
    }

    private static void checkOutcome(Race race, GraphRun<String, String> run, String name, Outcome<String> expected) {
        race.check(run.outcomes().isDone(), "No step is left to run, but the run has not completed.");
        Outcome<String> actual = run.outcomes().join().get(name);
        race.check(expected.equals(actual), "The outcome of %s should be %s, but is %s.", name, expected, actual);
    }
}
