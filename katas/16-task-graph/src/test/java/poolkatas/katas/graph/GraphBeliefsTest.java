package poolkatas.katas.graph;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Task;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** "Task graphs need RxJava or Reactor." The lesson's graph in three other ways, each on a single thread. */
@Order(5)
@Tag(KataTest.BELIEF)
class GraphBeliefsTest extends PoolFixture {

    private static final String RESULT = "E(C(A), D(A), F)";

    @Test
    @DisplayName("JDK: nodes that wait for each other with get() starve the pool")
    void blockingStarves() {
        ExecutorService pool = oneThread();
        Task a = tasks.quick();

        Future<String> c = pool.submit(() -> "C(" + pool.submit(a, "A").get() + ")");

        assertThat(a).hasNotStarted();
        assertThat(c.isDone()).as("C is done").isFalse();
    }

    @Test
    @DisplayName("JDK: CompletableFuture runs the graph with no library")
    void completableFutureRunsIt() {
        Executor pool = oneThread();

        CompletableFuture<String> a = CompletableFuture.supplyAsync(() -> "A", pool);
        CompletableFuture<String> f = CompletableFuture.supplyAsync(() -> "F", pool);
        CompletableFuture<String> c = a.thenApplyAsync(input -> "C(" + input + ")", pool);
        CompletableFuture<String> d = a.thenApplyAsync(input -> "D(" + input + ")", pool);
        // These joins do not block: allOf has seen all three complete.
        CompletableFuture<String> e = CompletableFuture.allOf(c, d, f)
                .thenApplyAsync(ready -> "E(" + c.join() + ", " + d.join() + ", " + f.join() + ")", pool);

        assertThat(e.join()).as("the result of E").isEqualTo(RESULT);
    }

    @Test
    @DisplayName("JDK: cancelling the last CompletableFuture does not stop the nodes that it needs")
    void cancelDoesNotTravelUpstream() {
        Executor pool = oneThread();
        HeldTask a = tasks.held();
        Task c = tasks.quick();
        CompletableFuture<Void> e =
                CompletableFuture.runAsync(a, pool).thenRunAsync(c, pool).thenRunAsync(() -> {}, pool);

        e.cancel(true);
        a.release();

        assertThat(c).ranOnce();
    }

    @Test
    @DisplayName("Reactor: the same graph, with cache() on the node that two others need")
    void reactorRunsIt() {
        Task a = tasks.quick();

        assertThat(withReactor(Mono.fromCallable(Executors.callable(a, "A")).cache()))
                .as("the result of E")
                .isEqualTo(RESULT);

        assertThat(a).ranOnce();
    }

    @Test
    @DisplayName("Reactor: without cache(), that node runs once for each of them")
    void reactorRepeatsASharedNode() {
        Task a = tasks.quick();

        withReactor(Mono.fromCallable(Executors.callable(a, "A")));

        assertThat(a.starts()).as("runs of A").isEqualTo(2);
    }

    private String withReactor(Mono<String> a) {
        Scheduler pool = Schedulers.fromExecutor(oneThread());
        Mono<String> c = a.subscribeOn(pool).map(input -> "C(" + input + ")");
        Mono<String> d = a.subscribeOn(pool).map(input -> "D(" + input + ")");
        Mono<String> f = Mono.fromCallable(() -> "F").subscribeOn(pool);
        return Mono.zip(c, d, f)
                .map(inputs -> "E(" + inputs.getT1() + ", " + inputs.getT2() + ", " + inputs.getT3() + ")")
                .block();
    }

    private ExecutorService oneThread() {
        return jdkPool(1, 1, new LinkedBlockingQueue<>());
    }
}
