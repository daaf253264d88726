package poolkatas.katas.graph;

import static poolkatas.katas.graph.Graphs.cancelled;
import static poolkatas.katas.graph.Graphs.outcomesOf;
import static poolkatas.katas.graph.Graphs.skipped;
import static poolkatas.katas.graph.Graphs.succeeded;
import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.graph.GraphRun;
import poolkatas.graph.Node;
import poolkatas.graph.Outcome;
import poolkatas.graph.TaskGraph;
import poolkatas.testkit.Call;
import poolkatas.testkit.Planned;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Stage;

/** Large graphs. Their cost is counted, not timed: the names count how often they are hashed or compared. */
@Order(3)
class GraphScaleTest extends PoolFixture {

    private static final int NODES = 100_000;
    private static final int LAST = NODES - 1;
    private static final long BUDGET = 10L * NODES * 17; // Ten times n log n. A quadratic walk needs 300 times that.
    private static final Executor SAME_THREAD = Runnable::run;

    private final AtomicLong lookUps = new AtomicLong();

    @Test
    @DisplayName("a cycle through 100,000 nodes is refused like a short one (invariant 7)")
    void longCycle() {
        List<Node<Name, Integer>> nodes = new ArrayList<>(chain(inputs -> 1));
        nodes.set(LAST, counting(0, List.of(new Name(LAST))));

        Call.run("new TaskGraph(nodes)", () -> new TaskGraph<>(nodes)).assertThrows(IllegalArgumentException.class);
    }

    @Test
    @DisplayName("a chain of 100,000 nodes runs on a pool (invariant 7)")
    void chainOnAPool() {
        assertLastOutcome(start(chain(inputs -> 1), pool(1, 1, new LinkedBlockingQueue<>())), succeeded(NODES));
    }

    @Test
    @DisplayName("a chain of 100,000 nodes runs on an executor that has no thread of its own (invariant 7)")
    void chainOnTheSameThread() {
        assertLastOutcome(start(chain(inputs -> 1), SAME_THREAD), succeeded(NODES));
    }

    @Test
    @DisplayName("a failure travels down a chain of 100,000 nodes (invariant 7)")
    void failureTravelsDownAChain() {
        List<Node<Name, Integer>> nodes = chain(inputs -> {
            throw new Planned.Boom();
        });

        assertLastOutcome(start(nodes, pool(1, 1, new LinkedBlockingQueue<>())), skipped());
    }

    @Test
    @DisplayName("a cancel travels down a chain of 100,000 nodes (invariant 7)")
    void cancelTravelsDownAChain() {
        GraphRun<Name, Integer> run = start(chain(inputs -> 1), dropped -> {});

        run.cancel();

        assertLastOutcome(run, cancelled());
    }

    @Test
    @DisplayName("a fan of 100,000 nodes opens and closes, on a pool and on the same thread (invariant 7)")
    void fan() {
        List<Node<Name, Integer>> nodes = new ArrayList<>(List.of(counting(0, List.of())));
        List<Name> middle = IntStream.range(1, LAST).mapToObj(Name::new).toList();
        middle.forEach(name -> nodes.add(counting(name.number, List.of(new Name(0)))));
        nodes.add(counting(LAST, middle));
        Outcome<Integer> expected = succeeded(1 + 2 * middle.size());

        assertLastOutcome(start(nodes, pool(2, 2, new LinkedBlockingQueue<>())), expected);
        assertLastOutcome(start(nodes, SAME_THREAD), expected);
    }

    /** Listed from the last node to the first, which is the hard way round for most sorts. */
    private List<Node<Name, Integer>> chain(Node.Step<Integer> first) {
        List<Node<Name, Integer>> nodes = new ArrayList<>();
        for (int number = LAST; number > 0; number--) {
            nodes.add(counting(number, List.of(new Name(number - 1))));
        }
        nodes.add(new Node<>(new Name(0), List.of(), first));
        return nodes;
    }

    /** A node that gives one more than the sum of its inputs. */
    private Node<Name, Integer> counting(int number, List<Name> needs) {
        return new Node<>(new Name(number), needs, inputs -> {
            int sum = 1;
            for (int input : inputs) {
                sum += input;
            }
            return sum;
        });
    }

    private GraphRun<Name, Integer> start(List<Node<Name, Integer>> nodes, Executor executor) {
        lookUps.set(0);
        return GraphRun.start(new TaskGraph<>(nodes), executor);
    }

    private void assertLastOutcome(GraphRun<Name, Integer> run, Outcome<Integer> expected) {
        Map<Name, Outcome<Integer>> outcomes = outcomesOf(run);
        // The run may have caught a StackOverflowError and made it some node's failure.
        for (Outcome<Integer> outcome : outcomes.values()) {
            if (outcome instanceof Outcome.Failed<?> failure && !(failure.cause() instanceof Planned)) {
                throw new AssertionError("A node failed although its step throws nothing,", failure.cause());
            }
        }
        assertThat(outcomes.size()).as("the number of outcomes").isEqualTo(NODES);
        assertThat(outcomes.get(new Name(LAST)))
                .as("the outcome of the last node")
                .isEqualTo(expected);
    }

    private final class Name {

        private final int number;

        Name(int number) {
            this.number = number;
        }

        @Override
        public boolean equals(Object other) {
            count();
            return other instanceof Name name && name.number == number;
        }

        @Override
        public int hashCode() {
            count();
            return number;
        }

        @Override
        public String toString() {
            return "node " + number;
        }

        private void count() {
            if (lookUps.incrementAndGet() == BUDGET) {
                AssertionError tooMany = new AssertionError(
                        "Names were hashed or compared " + BUDGET + " times, for a graph of " + NODES + " nodes.");
                Stage.current().fail(tooMany);
                throw tooMany;
            }
        }
    }
}
