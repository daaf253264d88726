package poolkatas.katas.graph;

import static poolkatas.katas.graph.Graphs.cancelled;
import static poolkatas.katas.graph.Graphs.failed;
import static poolkatas.katas.graph.Graphs.graph;
import static poolkatas.katas.graph.Graphs.lessonGraph;
import static poolkatas.katas.graph.Graphs.node;
import static poolkatas.katas.graph.Graphs.outcomesOf;
import static poolkatas.katas.graph.Graphs.skipped;
import static poolkatas.katas.graph.Graphs.succeeded;
import static poolkatas.testkit.KataAssertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.graph.GraphRun;
import poolkatas.graph.Node;
import poolkatas.graph.Outcome;
import poolkatas.graph.TaskGraph;
import poolkatas.pool.CallerRunsPolicy;
import poolkatas.pool.ThreadPool;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Planned;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Stage;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

@Order(2)
class GraphRunTest extends PoolFixture {

    @Test
    @DisplayName("a lone node runs on the executor, and start() does not wait for it (invariants 2 and 3)")
    void runsOnTheExecutor() {
        HeldTask work = tasks.held();
        TaskGraph<String, String> graph = graph(node("A", work));

        GraphRun<String, String> run =
                Call.of("start()", () -> GraphRun.start(graph, threads(1))).result();

        assertThat(work.thread()).as("the thread that runs the step").isIn(factory.made());
        work.release();
        assertOutcomes(run, Map.of("A", succeeded("A")));
    }

    @Test
    @DisplayName("a graph of no nodes completes at once (invariant 4)")
    void emptyGraphCompletes() {
        assertOutcomes(GraphRun.start(graph(), threads(1)), Map.of());
    }

    @Test
    @DisplayName("results flow along the edges, in the order of the needs, on one thread (invariants 2 and 3)")
    void resultsFlowAlongTheEdges() {
        GraphRun<String, String> run = GraphRun.start(lessonGraph(), threads(1));

        assertOutcomes(
                run,
                Map.of(
                        "A",
                        succeeded("A"),
                        "C",
                        succeeded("C(A)"),
                        "D",
                        succeeded("D(A)"),
                        "F",
                        succeeded("F"),
                        "E",
                        succeeded("E(C(A), D(A), F)")));
    }

    @Test
    @DisplayName("null is a result like any other (invariant 2)")
    void nullFlowsToo() {
        TaskGraph<String, String> graph = graph(new Node<>("A", List.of(), inputs -> null), node("B", "A"));

        assertOutcomes(GraphRun.start(graph, threads(1)), Map.of("A", succeeded(null), "B", succeeded("B(null)")));
    }

    @Test
    @DisplayName("inputs keep the order of the needs, whichever ends first (invariant 2)")
    void inputsKeepTheirOrder() {
        HeldTask slow = tasks.held();
        Task quick = tasks.quick();
        Task join = tasks.quick();
        GraphRun<String, String> run =
                GraphRun.start(graph(node("A", slow), node("B", quick), node("C", join, "A", "B")), threads(2));
        assertThat(quick).ranOnce();
        assertThat(join).hasNotStarted();

        slow.release();

        assertThat(outcomesOf(run).get("C")).as("the outcome of C").isEqualTo(succeeded("C(A, B)"));
        assertThat(join).ranOnce();
    }

    @Test
    @DisplayName("all that a node sets free run side by side, without waiting for unrelated nodes (invariant 3)")
    void readyNodesRunSideBySide() {
        HeldTask c = tasks.held();
        HeldTask d = tasks.held();
        HeldTask f = tasks.held();

        GraphRun.start(graph(node("A"), node("F", f), node("C", c, "A"), node("D", d, "A")), threads(3));

        List.of(c, d, f).forEach(Task::awaitStarted);
    }

    @Test
    @DisplayName("a node that is not ready takes up no worker, and no thread of its own (invariant 3)")
    void waitingNodesTakeNoThread() {
        HeldTask a = tasks.held();
        ThreadPool pool = threads(2);
        GraphRun.start(graph(node("A", a), node("C", "A"), node("D", "A")), pool);
        a.awaitStarted();

        assertThat(pool).runs(tasks.quick());

        assertThat(Stage.current().threads()).as("the threads alive").isSubsetOf(factory.made());
    }

    @Test
    @DisplayName("the run completes only when its last step has ended (invariant 4)")
    void completesAfterTheLastStep() {
        HeldTask last = tasks.held();
        GraphRun<String, String> run = GraphRun.start(graph(node("A"), node("B", last, "A")), threads(2));
        last.awaitStarted();

        assertNotComplete(run);

        last.release();
        assertOutcomes(run, Map.of("A", succeeded("A"), "B", succeeded("B(A)")));
    }

    @Test
    @DisplayName("two runs of one graph share nothing (invariant 2)")
    void runsAreIndependent() {
        Task work = tasks.quick();
        TaskGraph<String, String> graph = graph(node("A"), node("B"), node("C", work, "A", "B"));
        ThreadPool pool = threads(1);
        HeldTask gate = occupy(pool);

        List<GraphRun<String, String>> runs = List.of(GraphRun.start(graph, pool), GraphRun.start(graph, pool));
        gate.release();

        runs.forEach(run ->
                assertThat(outcomesOf(run).get("C")).as("the outcome of C").isEqualTo(succeeded("C(A, B)")));
        assertThat(work.starts()).as("runs of C's step").isEqualTo(2);
    }

    @Test
    @DisplayName("a failure skips all that depend on it, however far, and nothing else (invariant 5)")
    void failureSkipsDependents() {
        Planned.Boom boom = new Planned.Boom();
        Task never = tasks.quick();
        TaskGraph<String, String> graph = graph(
                node("A", tasks.throwing(boom)),
                node("C", never, "A"),
                node("E", never, "C", "F"),
                node("F"),
                node("G", "F"));

        assertOutcomes(
                GraphRun.start(graph, threads(1)),
                Map.of("A", failed(boom), "C", skipped(), "E", skipped(), "F", succeeded("F"), "G", succeeded("G(F)")));
        assertThat(never).hasNotStarted();
    }

    @Test
    @DisplayName("errors and checked exceptions are failures too (invariant 5)")
    void anyThrowableIsAFailure() {
        Planned.Crash crash = new Planned.Crash();
        IOException checked = new IOException("thrown on purpose by the test");
        TaskGraph<String, String> graph = graph(node("A", tasks.throwing(crash)), new Node<>("B", List.of(), inputs -> {
            throw checked;
        }));

        assertOutcomes(GraphRun.start(graph, threads(1)), Map.of("A", failed(crash), "B", failed(checked)));
    }

    @Test
    @DisplayName("a node below two failures is skipped once, so the run still waits for the rest (invariants 4 and 5)")
    void skipsANodeOnce() {
        Planned.Boom boom = new Planned.Boom();
        HeldTask slow = tasks.held();
        Task failing = tasks.throwing(boom);
        GraphRun<String, String> run = GraphRun.start(
                graph(node("A", failing), node("B", failing), node("C", "A", "B"), node("D", slow)), threads(3));
        Waits.untilEqual("the number of failures", 2, failing::starts);

        assertNotComplete(run);

        slow.release();
        assertOutcomes(run, Map.of("A", failed(boom), "B", failed(boom), "C", skipped(), "D", succeeded("D")));
    }

    @Test
    @DisplayName("an executor that refuses the first nodes fails them, and start() does not throw (invariant 5)")
    void rejectionAtTheStart() {
        RejectedExecutionException refusal = new RejectedExecutionException("thrown on purpose by the test");

        GraphRun<String, String> run = GraphRun.start(graph(node("A"), node("B"), node("C", "A")), task -> {
            throw refusal;
        });

        assertOutcomes(run, Map.of("A", failed(refusal), "B", failed(refusal), "C", skipped()));
    }

    @Test
    @DisplayName("an executor that throws something other than a rejection fails the node too (invariant 5)")
    void anyExceptionIsARefusal() {
        Planned.Boom boom = new Planned.Boom();
        TaskGraph<String, String> graph = graph(node("A"), node("B", "A"));

        GraphRun<String, String> run = Call.of(
                        "start() on an executor that throws",
                        () -> GraphRun.start(graph, task -> {
                            throw boom;
                        }))
                .result();

        assertOutcomes(run, Map.of("A", failed(boom), "B", skipped()));
    }

    @Test
    @DisplayName("a pool that is shut down midway fails the next node, and the run completes (invariant 5)")
    void rejectionMidway() {
        HeldTask a = tasks.held();
        ThreadPool pool = threads(1);
        GraphRun<String, String> run = GraphRun.start(graph(node("A", a), node("B", "A"), node("C", "B")), pool);
        a.awaitStarted();

        pool.shutdown();
        a.release();

        Map<String, Outcome<String>> outcomes = outcomesOf(run);
        assertThat(outcomes)
                .as("the outcomes")
                .containsEntry("A", succeeded("A"))
                .containsEntry("C", skipped());
        assertThat(outcomes.get("B"))
                .as("the outcome of B")
                .matches(
                        b -> b instanceof Outcome.Failed<?> failure
                                && failure.cause() instanceof RejectedExecutionException,
                        "failed with the pool's RejectedExecutionException");
    }

    @Test
    @DisplayName("cancel() stops what has not begun, and the run waits for what has (invariant 6)")
    void cancelSparesRunningSteps() {
        HeldTask running = tasks.held();
        Task never = tasks.quick();
        GraphRun<String, String> run =
                GraphRun.start(graph(node("A", running), node("B", never, "A"), node("C", never, "B")), threads(1));
        running.awaitStarted();

        Call.run("cancel()", run::cancel).result();

        assertNotComplete(run);
        running.release();
        assertOutcomes(run, Map.of("A", succeeded("A"), "B", cancelled(), "C", cancelled()));
        assertThat(running).wasNeverInterrupted();
        assertThat(never).hasNotStarted();
    }

    @Test
    @DisplayName("cancel() completes the run without the executor's help, and a queued step never runs (invariant 6)")
    void cancelReachesQueuedNodes() {
        ThreadPool pool = threads(1);
        HeldTask stranger = occupy(pool);
        Task never = tasks.quick();
        GraphRun<String, String> run = GraphRun.start(graph(node("A", never), node("B", never, "A")), pool);

        run.cancel();

        assertOutcomes(run, Map.of("A", cancelled(), "B", cancelled()));
        stranger.release();
        assertThat(pool).runs(tasks.quick());
        assertThat(never).hasNotStarted();
    }

    @Test
    @DisplayName("cancel() changes nothing once the run is complete (invariant 6)")
    void lateCancelChangesNothing() {
        GraphRun<String, String> run = GraphRun.start(graph(node("A")), threads(1));
        outcomesOf(run);

        run.cancel();

        assertOutcomes(run, Map.of("A", succeeded("A")));
    }

    @Test
    @DisplayName("random graphs with failing steps end as a plain loop says they should (invariants 2 and 5)")
    void agreesWithAPlainLoop() {
        Random random = new Random(16);
        Planned.Boom boom = new Planned.Boom();
        // So small that some steps run on the thread that hands them over.
        ThreadPool crowded = pool(2, 2, new ArrayBlockingQueue<>(1));
        crowded.setRejectedExecutionHandler(new CallerRunsPolicy());

        for (int round = 0; round < 40; round++) {
            List<Node<Integer, Integer>> nodes = new ArrayList<>();
            Map<Integer, Outcome<Integer>> expected = new HashMap<>();
            for (int name = 0; name < 20; name++) {
                List<Integer> needs = IntStream.range(0, name)
                        .filter(need -> random.nextInt(6) == 0)
                        .boxed()
                        .toList();
                boolean fails = random.nextInt(10) == 0;
                nodes.add(new Node<>(name, needs, inputs -> {
                    if (fails) {
                        throw boom;
                    }
                    return inputs.hashCode();
                }));
                List<Integer> inputs = needs.stream()
                        .map(need -> valueOrNull(expected.get(need)))
                        .toList();
                expected.put(
                        name, inputs.contains(null) ? skipped() : fails ? failed(boom) : succeeded(inputs.hashCode()));
            }
            Collections.shuffle(nodes, random);

            assertOutcomes(GraphRun.start(new TaskGraph<>(nodes), crowded), expected);
        }
    }

    private ThreadPool threads(int count) {
        return pool(count, count, new LinkedBlockingQueue<>());
    }

    private static Integer valueOrNull(Outcome<Integer> outcome) {
        return outcome instanceof Outcome.Succeeded<Integer> success ? success.value() : null;
    }

    private static <K, V> void assertOutcomes(GraphRun<K, V> run, Map<K, Outcome<V>> expected) {
        assertThat(outcomesOf(run)).as("the outcomes").containsExactlyInAnyOrderEntriesOf(expected);
    }

    private static void assertNotComplete(GraphRun<?, ?> run) {
        Waits.untilAtRest();
        assertThat(run.outcomes().isDone())
                .as("the run is complete while a step is still running")
                .isFalse();
    }
}
