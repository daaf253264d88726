package poolkatas.graph;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * One run of a graph. Each step runs at most once, on the executor, and is handed to it as soon as all that it needs
 * have succeeded. No thread ever waits for a node. Whatever happens, every node gets one {@link Outcome}.
 *
 * <p>A run takes time in proportion to the graph's nodes and edges. It needs no more stack for a long chain than for a
 * short one, even on an executor that runs tasks inside {@code execute}.
 */
public final class GraphRun<K, V> {

    /**
     * Hands the executor the nodes that need nothing, and does not wait for them. If a step throws, or the executor
     * does in place of taking a node, that node has failed and all that depend on it are skipped. The rest go on.
     */
    public static <K, V> GraphRun<K, V> start(TaskGraph<K, V> graph, Executor executor) {
        throw new UnsupportedOperationException("TODO: write GraphRun.start");
    }

    /**
     * Every node's outcome, by name. It completes, always normally, once the last node has one and no step is running.
     */
    public CompletableFuture<Map<K, Outcome<V>>> outcomes() {
        throw new UnsupportedOperationException("TODO: write GraphRun.outcomes");
    }

    /**
     * Cancels every node that has not begun, including those that the executor has queued or dropped. Steps that are
     * running go on undisturbed and keep their own outcome. Does not wait for them.
     */
    public void cancel() {
        throw new UnsupportedOperationException("TODO: write GraphRun.cancel");
    }
}
