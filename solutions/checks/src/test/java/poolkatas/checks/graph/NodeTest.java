package poolkatas.checks.graph;

import static poolkatas.testkit.KataAssertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import poolkatas.graph.Node;
import poolkatas.graph.TaskGraph;

class NodeTest {

    @Test
    void refusesANeedThatIsListedTwice() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Node<>("C", List.of("A", "B", "A"), inputs -> 0))
                .withMessage("C lists one of its needs twice: [A, B, A]");
    }

    @Test
    void aCycleIsSpeltOutInOrder() {
        List<Node<String, Integer>> nodes = List.of(
                new Node<>("A", List.of("B"), inputs -> 0),
                new Node<>("B", List.of("C"), inputs -> 0),
                new Node<>("C", List.of("B"), inputs -> 0));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> new TaskGraph<>(nodes))
                .withMessage("The graph has a cycle: B needs C needs B");
    }
}
