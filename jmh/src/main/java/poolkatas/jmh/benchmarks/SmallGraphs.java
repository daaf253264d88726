package poolkatas.jmh.benchmarks;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import poolkatas.graph.GraphRun;
import poolkatas.graph.Node;
import poolkatas.graph.TaskGraph;
import poolkatas.jmh.load.Pools;

/** Pools that run the five-node graph of kata 16 before each task. The JDK's twin is CompletableFuture. */
@SuppressWarnings("FutureReturnValueIgnored") // The batch sees for itself that each task ran.
final class SmallGraphs {

    private SmallGraphs() {}

    static Part.Running ours(int threads) {
        ExecutorService pool = Pools.fixed(threads);
        TaskGraph<String, Integer> graph = new TaskGraph<>(
                List.of(node("A"), node("F"), node("C", "A"), node("D", "A"), node("E", "C", "D", "F")));
        return new Part.Running(task -> GraphRun.start(graph, pool).outcomes().thenRun(task), pool::shutdown);
    }

    static Part.Running jdk(int threads) {
        ExecutorService pool = Pools.fixed(threads);
        return new Part.Running(task -> withFutures(pool).thenRun(task), pool::shutdown);
    }

    private static Node<String, Integer> node(String name, String... needs) {
        return new Node<>(name, List.of(needs), List::size);
    }

    private static CompletableFuture<Integer> withFutures(Executor pool) {
        CompletableFuture<Integer> a = CompletableFuture.supplyAsync(() -> 0, pool);
        CompletableFuture<Integer> f = CompletableFuture.supplyAsync(() -> 0, pool);
        CompletableFuture<Integer> c = a.thenApplyAsync(input -> 1, pool);
        CompletableFuture<Integer> d = a.thenApplyAsync(input -> 1, pool);
        return CompletableFuture.allOf(c, d, f).thenApplyAsync(ready -> c.join() + d.join() + f.join(), pool);
    }
}
