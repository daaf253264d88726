package poolkatas.katas.stealing;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Stage;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

/** "ForkJoinPool is not worth learning", tried on the JDK's own classes. */
@Order(4)
@Tag(KataTest.BELIEF)
class StealingBeliefsTest extends PoolFixture {

    @Test
    @DisplayName("JDK: a parallel stream runs on the common ForkJoinPool")
    void parallelStreamsRunOnIt() {
        Set<Thread> used = ConcurrentHashMap.newKeySet();

        IntStream.range(0, 2).parallel().forEach(element -> {
            used.add(Thread.currentThread());
            Waits.until("each element has a thread of its own", () -> used.size() == 2);
        });

        used.remove(Thread.currentThread());
        assertThat(used)
                .as("the threads that helped the caller")
                .isNotEmpty()
                .allMatch(thread ->
                        thread instanceof ForkJoinWorkerThread worker && worker.getPool() == ForkJoinPool.commonPool());
    }

    @Test
    @DisplayName("JDK: so does CompletableFuture")
    void completableFutureRunsOnIt() {
        assertThat(new CompletableFuture<>().defaultExecutor()).isSameAs(ForkJoinPool.commonPool());
    }

    @Test
    @DisplayName("JDK: waiting for a subtask starves one plain thread, but not one fork-join thread")
    void joinHelpsWhereGetStarves() throws Exception {
        ExecutorService plain = jdkPool(1, 1, new LinkedBlockingQueue<>());
        ForkJoinPool forkJoin = stoppedAtTheEnd(new ForkJoinPool(1));
        Task starved = tasks.quick();
        Task helped = tasks.quick();

        plain.submit(() -> plain.submit(starved).get());
        Task parent = start(
                forkJoin, tasks.doing(() -> ForkJoinTask.adapt(helped).fork().join()));

        assertThat(helped).ranOnce().ranOn(parent.thread());
        assertThat(starved).hasNotStarted();
    }

    @Test
    @DisplayName("JDK: a ForkJoinPool does not make up for a task that blocks in any other way")
    void blockingStillStarves() {
        ForkJoinPool pool = stoppedAtTheEnd(new ForkJoinPool(1));
        Semaphore gate = new Semaphore(0);
        Stage.current().afterwards(gate::release);
        start(pool, tasks.doing(gate::acquireUninterruptibly));

        Task unrelated = submitQuick(pool);

        assertThat(unrelated).hasNotStarted();
    }
}
