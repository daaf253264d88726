package poolkatas.katas.linkedqueue;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.pool.ThreadPool;
import poolkatas.queue.LinkedQueue;
import poolkatas.testkit.Call;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Task;
import poolkatas.testkit.contract.BoundedRemovalContract;

/** Step 4: the other ways out, and what a pool does with them. */
@Order(4)
class LinkedQueueRemovalTest extends BoundedRemovalContract {

    @Override
    protected <E> BlockingQueue<E> newQueue(int capacity) {
        return new LinkedQueue<>(capacity);
    }

    @Test
    @DisplayName("a producer can add while a consumer is in the middle of a call (invariant 7)")
    void endsWorkIndependently() {
        BlockingQueue<String> queue = queueOf(4, "a", "b");
        HeldTask slowness = tasks.stubborn();
        Call<Integer> drain = Call.of("drainTo(a slow sink, 1)", () -> queue.drainTo(new SlowSink(slowness), 1));
        slowness.awaitStarted();

        Call<Boolean> offer = Call.of("offer(c), while a consumer is busy,", () -> queue.offer("c"));
        assertThat(offer.result()).as("offer(c)").isTrue();

        slowness.release();
        assertThat(drain.result()).as("drainTo(a slow sink, 1)").isEqualTo(1);
        assertThat(pollAll(queue)).as("items left").containsExactly("b", "c");
    }

    @Test
    @DisplayName("in a pool, a bounded queue makes it grow and then reject (invariant 2)")
    void boundsAPool() {
        ThreadPool pool = pool(1, 2, new LinkedQueue<>(1));
        occupy(pool);
        submitQuick(pool);

        occupy(pool);

        assertThat(pool).rejects(tasks.quick());
    }

    @Test
    @DisplayName("in a pool, an unbounded queue means that it does neither (invariant 2)")
    void unboundedQueueHidesMax() {
        ThreadPool pool = pool(1, 2, new LinkedQueue<>());
        occupy(pool);

        List<Task> queued =
                Stream.generate(() -> submitQuick(pool)).limit(1_000).toList();

        assertThat(pool.getPoolSize()).as("threads, with 1,000 tasks waiting").isEqualTo(1);
        assertThat(pool.shutdownNow()).as("tasks that shutdownNow() hands back").isEqualTo(queued);
    }
}
