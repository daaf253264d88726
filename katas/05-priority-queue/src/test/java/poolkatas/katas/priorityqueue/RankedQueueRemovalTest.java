package poolkatas.katas.priorityqueue;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import poolkatas.pool.ThreadPool;
import poolkatas.queue.RankedQueue;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.Task;
import poolkatas.testkit.contract.QueueModel;
import poolkatas.testkit.contract.QueueRemovalContract;

/** Step 3: the other ways out, and the queue in a pool. */
@Order(3)
class RankedQueueRemovalTest extends QueueRemovalContract {

    @Override
    protected <E> BlockingQueue<E> newQueue(int capacity) {
        return new RankedQueue<>(capacity);
    }

    @Test
    @DisplayName("after a removal from the middle, the rest still leave in order (invariant 1)")
    void removalKeepsTheOrder() {
        // In a heap the great items fill one branch and the small ones the other, so a gap can need filling either way.
        List<Integer> items = List.of(1, 50, 2, 60, 70, 3, 4, 61, 62, 71, 72, 5, 6, 7, 8);
        for (Integer unwanted : items) {
            BlockingQueue<Integer> queue = new RankedQueue<>();
            items.forEach(queue::offer);

            queue.remove(unwanted);

            assertThat(pollAll(queue))
                    .as("items polled after remove(%d) from %s", unwanted, items)
                    .isEqualTo(items.stream()
                            .filter(item -> !item.equals(unwanted))
                            .sorted()
                            .toList());
        }
    }

    @Test
    @DisplayName("remove(item) goes by equals(), not by rank (invariant 1)")
    void removesTheRightOneOfATie() {
        BlockingQueue<String> queue = new RankedQueue<>(4, Comparator.comparing(String::length));
        List.of("a", "b", "c").forEach(queue::offer);

        assertThat(queue.remove("z"))
                .as("remove(z) from [a, b, c], all of one rank")
                .isFalse();
        assertThat(queue.remove("b")).as("remove(b)").isTrue();

        assertThat(pollAll(queue)).as("items left").containsExactlyInAnyOrder("a", "c");
    }

    @Test
    @DisplayName("any sequence of calls gives the answers that the JDK's queue gives (invariant 1)")
    void agreesWithTheJdk() {
        for (int seed = 0; seed < 40; seed++) {
            QueueModel.inAnyOrder(new RankedQueue<>(1), new PriorityBlockingQueue<>(), "natural order")
                    .compare(seed, 150);
        }
    }

    @Test
    @DisplayName("in a pool, rank decides among the tasks that wait, and the pool never grows (invariants 1 and 2)")
    void ranksAPoolsBacklog() {
        List<Task> byUrgency = List.of(tasks.quick(), tasks.quick(), tasks.quick());
        ThreadPool pool = pool(1, 4, new RankedQueue<>(1, Comparator.comparing(byUrgency::indexOf)));
        HeldTask running = occupy(pool);

        List.of(2, 0, 1).forEach(urgency -> pool.execute(byUrgency.get(urgency)));
        running.release();

        byUrgency.forEach(Task::awaitFinished);
        assertThat(tasks.started().subList(1, 4))
                .as("waiting tasks, as they started")
                .isEqualTo(byUrgency);
        assertThat(pool.getLargestPoolSize()).as("threads, with max 4").isEqualTo(1);
    }
}
