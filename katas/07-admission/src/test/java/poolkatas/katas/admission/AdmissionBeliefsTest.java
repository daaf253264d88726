package poolkatas.katas.admission;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.HeldTask;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Task;

/** What people are told about admission, tried on the JDK's own pool. */
@Order(3)
@Tag(KataTest.BELIEF)
class AdmissionBeliefsTest extends PoolFixture {

    @Test
    @DisplayName("JDK: an unbounded queue makes max meaningless, and holds whatever it is given")
    void unboundedQueueHidesMax() {
        ThreadPoolExecutor pool = jdkPool(2, 100, new LinkedBlockingQueue<>());
        occupy(pool, 2);

        for (int i = 0; i < 10_000; i++) {
            pool.execute(() -> {});
        }

        assertThat(pool.getPoolSize()).isEqualTo(2);
        assertThat(pool.getQueue()).hasSize(10_000);
    }

    @Test
    @DisplayName("JDK: with core size 0 and an unbounded queue, the pool does pass core size, by one thread")
    void coreZeroGetsOneThread() {
        ThreadPoolExecutor pool = jdkPool(0, 100, new LinkedBlockingQueue<>());

        occupy(pool);
        Task second = submitQuick(pool);

        assertThat(second).hasNotStarted();
        assertThat(pool.getPoolSize()).isEqualTo(1);
    }

    @Test
    @DisplayName("JDK: an extra thread runs the newest task first, and then takes queued ones too")
    void extraThreadsServeTheQueue() {
        ThreadPoolExecutor pool = jdkPool(1, 2, new ArrayBlockingQueue<>(1));
        HeldTask first = occupy(pool);
        Task queued = submitQuick(pool);

        Task newest = submitQuick(pool);

        assertThat(queued).ranOn(newest.thread());
        assertThat(tasks.started()).containsExactly(first, newest, queued);
    }

    @Test
    @DisplayName("JDK: a handoff queue with no real max makes a thread for every task that waits")
    void unlimitedHandoffGrowsWithoutEnd() {
        ThreadPoolExecutor pool = jdkPool(0, Integer.MAX_VALUE, new SynchronousQueue<>());

        occupy(pool, 50);

        assertThat(pool.getPoolSize()).isEqualTo(50);
    }

    @Test
    @DisplayName("JDK: a pool far below max rejects when it can make no thread, and after shutdown()")
    void rejectionBelowMax() {
        ThreadPoolExecutor pool = jdkPool(0, 100, new SynchronousQueue<>());

        pool.setThreadFactory(worker -> null);
        assertThat(pool).rejects(tasks.quick());

        pool.setThreadFactory(factory);
        pool.shutdown();
        assertThat(pool).rejects(tasks.quick());
    }
}
