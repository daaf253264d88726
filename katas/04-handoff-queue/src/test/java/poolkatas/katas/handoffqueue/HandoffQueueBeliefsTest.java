package poolkatas.katas.handoffqueue;

import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.PoolFixture;
import poolkatas.testkit.Task;
import poolkatas.testkit.Waits;

@Order(6)
@Tag(KataTest.BELIEF)
class HandoffQueueBeliefsTest extends PoolFixture {

    @Test
    @DisplayName("JDK: a SynchronousQueue does not always mean a new thread: an idle worker comes first")
    void idleWorkerComesFirst() {
        ThreadPoolExecutor pool = jdkPool(0, 100, new SynchronousQueue<>());

        for (int i = 0; i < 5; i++) {
            assertThat(submitQuick(pool)).ranOnce();
            Waits.untilAtRest();
        }

        assertThat(factory.made()).as("threads for five tasks in a row").hasSize(1);
    }

    @Test
    @DisplayName("JDK: it needs no unlimited max: with caller-runs, a bounded one loses nothing")
    void boundedMaxWorksWithAPolicy() {
        ThreadPoolExecutor pool = jdkPool(0, 2, new SynchronousQueue<>());
        pool.setRejectedExecutionHandler(new ThreadPoolExecutor.CallerRunsPolicy());
        occupy(pool, 2);

        Task third = submitQuick(pool);

        assertThat(third).ranOnce().ranOn(Thread.currentThread());
        assertThat(pool.getPoolSize()).as("threads").isEqualTo(2);
    }

    @Test
    @DisplayName("JDK: newCachedThreadPool() makes a thread for every task that waits, without limit")
    void cachedPoolHasNoBound() {
        ExecutorService pool = stoppedAtTheEnd(Executors.newCachedThreadPool(factory));

        occupy(pool, 50);

        assertThat(factory.alive()).as("threads for 50 slow tasks").hasSize(50);
    }
}
