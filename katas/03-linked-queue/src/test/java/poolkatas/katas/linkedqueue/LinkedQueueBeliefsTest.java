package poolkatas.katas.linkedqueue;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.PoolFixture;

@Order(7)
@Tag(KataTest.BELIEF)
class LinkedQueueBeliefsTest extends PoolFixture {

    @Test
    @DisplayName("JDK: a busy consumer shuts producers out of the array queue, but not out of the linked one")
    void lockingDiffers() {
        Call<Boolean> linked = offerBesideABusyConsumer(new LinkedBlockingQueue<>(4));
        Call<Boolean> array = offerBesideABusyConsumer(new ArrayBlockingQueue<>(4));

        assertThat(linked.result()).as("offer() to the linked queue").isTrue();
        array.awaitBlocked().assertStillBlocked();
    }

    @Test
    @DisplayName("JDK: newFixedThreadPool() never says no, so its backlog grows until memory ends")
    void fixedPoolHasNoBound() {
        ThreadPoolExecutor pool = stoppedAtTheEnd((ThreadPoolExecutor) Executors.newFixedThreadPool(1, factory));
        occupy(pool);

        for (int i = 0; i < 100_000; i++) {
            pool.execute(() -> {});
        }

        assertThat(pool.getQueue().remainingCapacity())
                .as("room left after 100,000 tasks")
                .isGreaterThan(2_000_000_000);
    }

    @Test
    @DisplayName("JDK: on an unbounded queue max is dead, but a pool of core size 0 still gets one thread")
    void coreZeroGetsOneThread() {
        ThreadPoolExecutor pool = jdkPool(0, 8, new LinkedBlockingQueue<>());
        occupy(pool);

        assertThat(submitQuick(pool)).hasNotStarted();

        assertThat(pool.getPoolSize()).as("threads, with core 0 and max 8").isEqualTo(1);
    }

    private Call<Boolean> offerBesideABusyConsumer(BlockingQueue<String> queue) {
        queue.addAll(List.of("a", "b"));
        HeldTask slowness = tasks.stubborn();
        Call.of("drainTo(a slow sink, 1)", () -> queue.drainTo(new SlowSink(slowness), 1));
        slowness.awaitStarted();
        return Call.of("offer(c)", () -> queue.offer("c"));
    }
}
