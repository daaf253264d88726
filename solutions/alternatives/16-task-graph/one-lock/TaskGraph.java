package poolkatas.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sorts by a depth-first search on a stack of its own. The cycle, if there is one, is then on that stack. */
public final class TaskGraph<K, V> {

    private record Visit<K, V>(Node<K, V> node, Iterator<K> needs) {}

    private final Map<K, Node<K, V>> byName = new HashMap<>();
    private final Map<K, List<Node<K, V>>> dependents = new HashMap<>();
    private final Map<K, Node<K, V>> sorted = new LinkedHashMap<>();

    public TaskGraph(Collection<Node<K, V>> nodes) {
        for (Node<K, V> node : nodes) {
            if (byName.put(node.name(), node) != null) {
                throw new IllegalArgumentException("Duplicate node " + node.name());
            }
            node.needs()
                    .forEach(need -> dependents
                            .computeIfAbsent(need, name -> new ArrayList<>())
                            .add(node));
        }
        nodes.forEach(node -> search(node.name()));
    }

    public List<Node<K, V>> nodes() {
        return List.copyOf(sorted.values());
    }

    public List<Node<K, V>> dependentsOf(K name) {
        return List.copyOf(dependents.getOrDefault(name, List.of()));
    }

    private void search(K start) {
        Deque<Visit<K, V>> path = new ArrayDeque<>();
        Set<K> entered = new HashSet<>();
        enter(start, path, entered);
        while (!path.isEmpty()) {
            Visit<K, V> visit = path.getLast();
            if (visit.needs().hasNext()) {
                enter(visit.needs().next(), path, entered);
            } else {
                sorted.put(visit.node().name(), path.removeLast().node());
            }
        }
    }

    private void enter(K name, Deque<Visit<K, V>> path, Set<K> entered) {
        if (sorted.containsKey(name)) {
            return;
        }
        Node<K, V> node = byName.get(name);
        if (node == null) {
            throw new IllegalArgumentException("Unknown node " + name);
        }
        if (!entered.add(name)) {
            throw new IllegalArgumentException("Cycle "
                    + path.stream()
                            .map(visit -> visit.node().name())
                            .dropWhile(other -> !other.equals(name))
                            .toList());
        }
        path.addLast(new Visit<>(node, node.needs().iterator()));
    }
}
