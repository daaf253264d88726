package poolkatas.graph;

import java.util.Collection;
import java.util.List;

/**
 * Nodes that are known to fit together. A graph never changes, so it can be run any number of times, also at once.
 * Making one takes time in proportion to its nodes and edges, and no more stack for a long chain than for a short one.
 */
public final class TaskGraph<K, V> {

    /**
     * Checks the nodes, which may come in any order.
     *
     * @throws IllegalArgumentException if two nodes share a name, a node needs one that is not there, or the needs form
     *     a cycle. The message gives the names: for a cycle, those of all the nodes on it and of no other.
     */
    public TaskGraph(Collection<Node<K, V>> nodes) {
        throw new UnsupportedOperationException("TODO: write the TaskGraph constructor");
    }

    /** Every node, each one after all that it needs. */
    public List<Node<K, V>> nodes() {
        throw new UnsupportedOperationException("TODO: write TaskGraph.nodes");
    }

    /** The nodes that need the named one directly, in any order. */
    public List<Node<K, V>> dependentsOf(K name) {
        throw new UnsupportedOperationException("TODO: write TaskGraph.dependentsOf");
    }
}
