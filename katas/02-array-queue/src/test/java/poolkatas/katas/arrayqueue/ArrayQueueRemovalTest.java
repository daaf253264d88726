package poolkatas.katas.arrayqueue;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.pool.ThreadPool;
import poolkatas.queue.ArrayQueue;
import poolkatas.testkit.Task;
import poolkatas.testkit.contract.BoundedRemovalContract;

/** Step 4: the other ways out, and what a pool does with them. */
@Order(4)
class ArrayQueueRemovalTest extends BoundedRemovalContract {

    @Override
    protected <E> BlockingQueue<E> newQueue(int capacity) {
        return new ArrayQueue<>(capacity);
    }

    @Test
    @DisplayName("in a pool, the capacity decides when it grows and when it rejects (invariant 2)")
    void boundsAPool() {
        ThreadPool pool = pool(1, 2, newQueue(2));
        occupy(pool);
        List<Task> queued = List.of(submitQuick(pool), submitQuick(pool));
        assertThat(pool.getPoolSize()).as("threads while the queue had room").isEqualTo(1);

        occupy(pool);

        assertThat(pool).rejects(tasks.quick());
        assertThat(pool.shutdownNow()).as("tasks that shutdownNow() hands back").isEqualTo(queued);
        assertThat(pool).terminates();
    }
}
