package poolkatas.katas.graph;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import poolkatas.graph.GraphRun;
import poolkatas.graph.Node;
import poolkatas.graph.Outcome;
import poolkatas.graph.TaskGraph;
import poolkatas.testkit.Waits;

/** Short ways to build a graph and read its outcomes. */
final class Graphs {

    private Graphs() {}

    /** A node whose result shows what it was given: E(C(A), F). */
    static Node<String, String> node(String name, String... needs) {
        return node(name, () -> {}, needs);
    }

    /** The same, but it runs the work first. */
    static Node<String, String> node(String name, Runnable work, String... needs) {
        return new Node<>(name, List.of(needs), inputs -> {
            work.run();
            return inputs.isEmpty() ? name : name + "(" + String.join(", ", inputs) + ")";
        });
    }

    @SafeVarargs
    static TaskGraph<String, String> graph(Node<String, String>... nodes) {
        return new TaskGraph<>(Arrays.asList(nodes));
    }

    /** C and D need A; E needs C, D and F. */
    static TaskGraph<String, String> lessonGraph() {
        return graph(node("E", "C", "D", "F"), node("C", "A"), node("D", "A"), node("A"), node("F"));
    }

    static <K, V> Map<K, Outcome<V>> outcomesOf(GraphRun<K, V> run) {
        CompletableFuture<Map<K, Outcome<V>>> outcomes = run.outcomes();
        Waits.until("the run completes", outcomes::isDone);
        return outcomes.join();
    }

    static <V> Outcome<V> succeeded(V value) {
        return new Outcome.Succeeded<>(value);
    }

    static <V> Outcome<V> failed(Throwable cause) {
        return new Outcome.Failed<>(cause);
    }

    static <V> Outcome<V> skipped() {
        return new Outcome.Skipped<>();
    }

    static <V> Outcome<V> cancelled() {
        return new Outcome.Cancelled<>();
    }
}
