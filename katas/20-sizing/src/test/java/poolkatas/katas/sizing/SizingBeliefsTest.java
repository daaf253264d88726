package poolkatas.katas.sizing;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

/** What people are told about sizes, tried on the JDK's own pool. {@code ./kata bench} supplies the figures. */
@Order(3)
@Tag(KataTest.BELIEF)
class SizingBeliefsTest extends PoolFixture {

    @Test
    @DisplayName("JDK: with 2N threads all waiting for IO, every core is free and a task still stays in the queue")
    void twoThreadsPerCoreLeaveTheCoresIdle() {
        int threads = 2 * Runtime.getRuntime().availableProcessors();
        ThreadPoolExecutor pool = jdkPool(threads, threads, new LinkedBlockingQueue<>());
        occupy(pool, threads);

        Task next = submitQuick(pool);
        Waits.untilAtRest();

        assertThat(next).hasNotStarted();
        assertThat(pool.getActiveCount())
                .as("threads that the pool counts as busy")
                .isEqualTo(threads);
    }

    @Test
    @DisplayName("JDK: a long queue adds no thread, only tasks to wait behind")
    void aLongQueueOnlyAddsWaiting() {
        ThreadPoolExecutor pool = jdkPool(1, 50, new ArrayBlockingQueue<>(1000));
        HeldTask first = occupy(pool);
        AtomicLong ranBefore = new AtomicLong();
        for (int i = 0; i < 999; i++) {
            pool.execute(ranBefore::incrementAndGet);
        }
        Task last = submitQuick(pool);

        first.release();

        assertThat(last).ranOnce();
        assertThat(ranBefore).as("tasks that ran before the last in line").hasValue(999);
        assertThat(pool.getLargestPoolSize()).as("threads").isEqualTo(1);
    }
}
