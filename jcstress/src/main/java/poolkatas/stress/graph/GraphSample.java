package poolkatas.stress.graph;

import java.util.List;
import poolkatas.graph.Node;
import poolkatas.stress.kit.Sample;

/** A race between nodes that end together. */
abstract class GraphSample extends Sample {

    /** A node that needs nothing, and gives its value once the other actor's node is running too. */
    final Node<String, String> liningUp(String name, String value) {
        return new Node<>(name, List.of(), inputs -> {
            lineUp();
            return value;
        });
    }
}
