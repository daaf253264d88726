package poolkatas.graph;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;

/**
 * One task of a graph.
 *
 * @param name tells it from the other nodes, by {@code equals}
 * @param needs the names of the nodes whose results it needs, each once
 * @param step its work
 */
public record Node<K, V>(K name, List<K> needs, Step<V> step) {

    /** The work of a node. */
    @FunctionalInterface
    public interface Step<V> {

        /** Gets the results of the node's needs, in the order of their names. A result may be null. */
        V run(List<V> inputs) throws Exception;
    }

    public Node {
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(step, "step");
        needs = List.copyOf(needs);
        if (new HashSet<>(needs).size() < needs.size()) {
            throw new IllegalArgumentException(name + " lists one of its needs twice: " + needs);
        }
    }
}
