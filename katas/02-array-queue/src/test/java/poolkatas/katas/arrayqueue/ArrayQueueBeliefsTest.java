package poolkatas.katas.arrayqueue;

import static poolkatas.testkit.KataAssertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Task;

@Order(7)
@Tag(KataTest.BELIEF)
class ArrayQueueBeliefsTest extends PoolFixture {

    private static final int ITEMS = 10_000;

    @Test
    @DisplayName("JDK: a pool admits the same tasks on an array queue as on a linked one of the same capacity")
    void admissionIsTheSame() {
        for (BlockingQueue<Runnable> queue :
                List.<BlockingQueue<Runnable>>of(new ArrayBlockingQueue<>(2), new LinkedBlockingQueue<>(2))) {
            ThreadPoolExecutor pool = jdkPool(1, 2, queue);
            occupy(pool);
            List<Task> queued = List.of(submitQuick(pool), submitQuick(pool));
            occupy(pool);

            assertThat(pool).rejects(tasks.quick());
            assertThat(List.copyOf(queue)).as("tasks in the queue").isEqualTo(queued);
        }
    }

    @Test
    @DisplayName("JDK: but the linked queue allocates a node for every item, and the array queue nothing")
    void allocationDiffers() {
        assertThat(bytesPerItem(new ArrayBlockingQueue<>(ITEMS)))
                .as("bytes for each item, array")
                .isZero();
        assertThat(bytesPerItem(new LinkedBlockingQueue<>(ITEMS)))
                .as("bytes for each item, linked")
                .isGreaterThanOrEqualTo(16);
    }

    private static long bytesPerItem(BlockingQueue<String> queue) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < ITEMS; i++) {
            queue.add("the same item");
        }
        return (threads.getCurrentThreadAllocatedBytes() - before) / ITEMS;
    }
}
