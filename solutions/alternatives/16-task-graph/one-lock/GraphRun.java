package poolkatas.graph;

import static poolkatas.testkit.KataAssertions.fail;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** Plain collections under one monitor. A failure skips its dependents at once, and one thread at a time hands over. */
public final class GraphRun<K, V> {

    private final TaskGraph<K, V> graph;
    private final Executor executor;
    private final int size;
    private final CompletableFuture<Map<K, Outcome<V>>> finished = new CompletableFuture<>();
    private final Map<K, Outcome<V>> outcomes = new HashMap<>();
    private final Map<K, Integer> successfulNeeds = new HashMap<>();
    private final Set<K> begun = new HashSet<>();
    private final Queue<Node<K, V>> ready = new ArrayDeque<>();
    private boolean handingOver;

    private GraphRun(TaskGraph<K, V> graph, Executor executor) {
        this.graph = graph;
        this.executor = executor;
        size = graph.nodes().size();
        graph.nodes().stream().filter(node -> node.needs().isEmpty()).forEach(ready::add);
    }

    public static <K, V> GraphRun<K, V> start(TaskGraph<K, V> graph, Executor executor) {
        GraphRun<K, V> run = new GraphRun<>(graph, executor);
        run.goOn();
        return run;
    }

    public CompletableFuture<Map<K, Outcome<V>>> outcomes() {
        return finished.copy();
    }

    public void cancel() {
        synchronized (this) {
            ready.clear();
            for (Node<K, V> node : graph.nodes()) {
                if (begin(node)) {
                    outcomes.put(node.name(), new Outcome.Cancelled<>());
                }
            }
        }
        goOn();
    }

    private void goOn() {
        if (becomeTheDispatcher()) {
            for (Node<K, V> node = nextReady(); node != null; node = nextReady()) {
                handOver(node);
            }
        }
        Map<K, Outcome<V>> all = allOutcomesOrNull();
        if (all != null) {
            finished.complete(all);
        }
    }

    private void handOver(Node<K, V> node) {
        try {
            executor.execute(() -> run(node));
        } catch (Throwable refusal) {
            if (begin(node)) {
                fail(node, refusal);
            }
        }
    }

    private void run(Node<K, V> node) {
        if (begin(node)) {
            try {
                succeed(node, node.step().run(inputsOf(node)));
            } catch (Throwable failure) {
                fail(node, failure);
            }
            goOn();
        }
    }

    private synchronized boolean becomeTheDispatcher() {
        boolean free = !handingOver;
        handingOver = true;
        return free;
    }

    private synchronized Node<K, V> nextReady() {
        handingOver = !ready.isEmpty();
        return ready.poll();
    }

    private synchronized boolean begin(Node<K, V> node) {
        return begun.add(node.name());
    }

    private synchronized List<V> inputsOf(Node<K, V> node) {
        return node.needs().stream()
                .map(need -> ((Outcome.Succeeded<V>) outcomes.get(need)).value())
                .toList();
    }

    private synchronized void succeed(Node<K, V> node, V value) {
        outcomes.put(node.name(), new Outcome.Succeeded<>(value));
        for (Node<K, V> dependent : graph.dependentsOf(node.name())) {
            int met = successfulNeeds.merge(dependent.name(), 1, Integer::sum);
            if (met == dependent.needs().size() && !begun.contains(dependent.name())) {
                ready.add(dependent);
            }
        }
    }

    private synchronized void fail(Node<K, V> node, Throwable cause) {
        outcomes.put(node.name(), new Outcome.Failed<>(cause));
        Queue<Node<K, V>> doomed = new ArrayDeque<>(graph.dependentsOf(node.name()));
        for (Node<K, V> next = doomed.poll(); next != null; next = doomed.poll()) {
            if (begin(next)) {
                outcomes.put(next.name(), new Outcome.Skipped<>());
                doomed.addAll(graph.dependentsOf(next.name()));
            }
        }
    }

    private synchronized Map<K, Outcome<V>> allOutcomesOrNull() {
        return outcomes.size() == size && !finished.isDone()
                ? Collections.unmodifiableMap(new HashMap<>(outcomes))
                : null;
    }
}
