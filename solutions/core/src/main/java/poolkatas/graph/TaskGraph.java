package poolkatas.graph;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Nodes that are known to fit together. A graph never changes, so it can be run any number of times, also at once.
 * Making one takes time in proportion to its nodes and edges, and no more stack for a long chain than for a short one.
 */
public final class TaskGraph<K, V> {

    private final Map<K, Node<K, V>> byName = new LinkedHashMap<>();
    private final Map<K, List<Node<K, V>>> dependents = new HashMap<>();
    private final List<Node<K, V>> inOrder;

    /**
     * Checks the nodes, which may come in any order.
     *
     * @throws IllegalArgumentException if two nodes share a name, a node needs one that is not there, or the needs form
     *     a cycle. The message gives the names: for a cycle, those of all the nodes on it and of no other.
     */
    public TaskGraph(Collection<Node<K, V>> nodes) {
        for (Node<K, V> node : nodes) {
            if (byName.put(node.name(), node) != null) {
                throw new IllegalArgumentException("Two nodes are called " + node.name());
            }
        }
        byName.values().forEach(this::link);
        inOrder = Collections.unmodifiableList(sort());
    }

    /** Every node, each one after all that it needs. */
    public List<Node<K, V>> nodes() {
        return inOrder;
    }

    /** The nodes that need the named one directly, in any order. */
    public List<Node<K, V>> dependentsOf(K name) {
        return Collections.unmodifiableList(dependents.getOrDefault(name, List.of()));
    }

    private void link(Node<K, V> node) {
        for (K need : node.needs()) {
            if (!byName.containsKey(need)) {
                throw new IllegalArgumentException(node.name() + " needs " + need + ", which is not in the graph");
            }
            dependents.computeIfAbsent(need, name -> new ArrayList<>()).add(node);
        }
    }

    // Kahn's algorithm: a dry run of the graph. The list is both the answer and the queue of nodes to visit.
    private List<Node<K, V>> sort() {
        List<Node<K, V>> sorted = new ArrayList<>();
        Map<K, Integer> unmet = new LinkedHashMap<>();
        for (Node<K, V> node : byName.values()) {
            if (node.needs().isEmpty()) {
                sorted.add(node);
            } else {
                unmet.put(node.name(), node.needs().size());
            }
        }
        for (int i = 0; i < sorted.size(); i++) {
            for (Node<K, V> dependent : dependentsOf(sorted.get(i).name())) {
                if (unmet.merge(dependent.name(), -1, Integer::sum) == 0) {
                    unmet.remove(dependent.name());
                    sorted.add(dependent);
                }
            }
        }
        if (!unmet.isEmpty()) {
            throw new IllegalArgumentException("The graph has a cycle: " + describeCycle(unmet.keySet()));
        }
        return sorted;
    }

    // Some stuck nodes only hang off a cycle. But each needs another stuck one, so following them must come round.
    private String describeCycle(Set<K> stuck) {
        Set<K> path = new LinkedHashSet<>();
        K name = stuck.iterator().next();
        while (path.add(name)) {
            List<K> needs = Objects.requireNonNull(byName.get(name)).needs();
            name = needs.stream().filter(stuck::contains).findFirst().orElseThrow();
        }
        List<K> walk = new ArrayList<>(path);
        walk.add(name);
        return walk.stream().skip(walk.indexOf(name)).map(String::valueOf).collect(Collectors.joining(" needs "));
    }
}
