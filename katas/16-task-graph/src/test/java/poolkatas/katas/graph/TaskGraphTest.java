package poolkatas.katas.graph;

import static poolkatas.katas.graph.Graphs.graph;
import static poolkatas.katas.graph.Graphs.lessonGraph;
import static poolkatas.katas.graph.Graphs.node;
import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.KataAssertions.catchThrowable;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import poolkatas.graph.Node;
import poolkatas.graph.TaskGraph;
import poolkatas.testkit.Call;
import poolkatas.testkit.KataTest;

@KataTest
@Order(1)
class TaskGraphTest {

    @Test
    @DisplayName("nodes() puts each node after all that it needs (invariant 1)")
    void ordersTheNodes() {
        assertThat(names(lessonGraph().nodes()))
                .as("the order of the nodes")
                .containsExactlyInAnyOrder("A", "C", "D", "E", "F")
                .containsSubsequence("A", "C", "E")
                .containsSubsequence("A", "D", "E")
                .containsSubsequence("F", "E");
    }

    @Test
    @DisplayName("dependentsOf() follows the edges the other way (invariant 1)")
    void knowsTheDependents() {
        TaskGraph<String, String> graph = lessonGraph();

        assertThat(names(graph.dependentsOf("A"))).as("the nodes that need A").containsExactlyInAnyOrder("C", "D");
        assertThat(names(graph.dependentsOf("E"))).as("the nodes that need E").isEmpty();
    }

    @Test
    @DisplayName("a graph does not change with the list that it was made from (invariant 1)")
    void keepsItsOwnCopy() {
        List<Node<String, String>> nodes = new ArrayList<>(List.of(node("A")));
        TaskGraph<String, String> graph = new TaskGraph<>(nodes);

        nodes.add(node("B", "A"));

        assertThat(names(graph.nodes())).as("the nodes of the graph").containsExactly("A");
    }

    @Test
    @DisplayName("nor does it change with the lists that it hands out (invariant 1)")
    void sharesNoList() {
        TaskGraph<String, String> graph = graph(node("A"), node("B", "A"));

        // A list that refuses the change is as good as a copy.
        catchThrowable(graph.nodes()::clear);
        catchThrowable(graph.dependentsOf("A")::clear);

        assertThat(names(graph.nodes())).as("nodes() after nodes().clear()").containsExactly("A", "B");
        assertThat(names(graph.dependentsOf("A")))
                .as("dependentsOf(A) after dependentsOf(A).clear()")
                .containsExactly("B");
    }

    @Test
    @DisplayName("two nodes with one name are refused by naming it (invariant 1)")
    void refusesADuplicateName() {
        assertThat(refusal(() -> graph(node("Tokyo"), node("Oslo"), node("Tokyo"))))
                .as("the message")
                .contains("Tokyo");
    }

    @Test
    @DisplayName("a need that is not in the graph is refused by naming it (invariant 1)")
    void refusesAnUnknownNeed() {
        assertThat(refusal(() -> graph(node("Tokyo", "Atlantis"))))
                .as("the message")
                .contains("Atlantis");
    }

    @Test
    @DisplayName("a node that needs itself is refused by naming it (invariant 1)")
    void refusesALoop() {
        assertThat(refusal(() -> graph(node("Oslo"), node("Tokyo", "Tokyo"))))
                .as("the message")
                .contains("Tokyo")
                .doesNotContain("Oslo");
    }

    @Test
    @DisplayName("a cycle is refused by naming its nodes, and none that only lead to it or from it (invariant 1)")
    void namesTheCycle() {
        String message = refusal(() -> graph(
                node("Accra", "Lima"),
                node("Lima", "Oslo", "Tokyo"),
                node("Tokyo", "Cairo"),
                node("Cairo", "Lima"),
                node("Oslo"),
                node("Zagreb", "Cairo")));

        assertThat(message)
                .as("the message")
                .contains("Lima", "Tokyo", "Cairo")
                .doesNotContain("Accra", "Oslo", "Zagreb");
    }

    private static String refusal(Executable build) {
        return Call.run("new TaskGraph(nodes)", build)
                .assertThrows(IllegalArgumentException.class)
                .getMessage();
    }

    private static List<String> names(List<Node<String, String>> nodes) {
        return nodes.stream().map(Node::name).toList();
    }
}
