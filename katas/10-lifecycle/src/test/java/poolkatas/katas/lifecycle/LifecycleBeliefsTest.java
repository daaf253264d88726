package poolkatas.katas.lifecycle;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import poolkatas.testkit.KataTest;
import poolkatas.testkit.PoolFixture;

/** What people are told about shutting down, tried on the JDK's own pool. */
@Order(3)
@Tag(KataTest.BELIEF)
class LifecycleBeliefsTest extends PoolFixture {

    @Test
    @DisplayName("JDK: the states go one way, and terminated() runs once, while the pool is not yet TERMINATED")
    void oneDirection() {
        List<Boolean> terminatedAsSeenByTheHook = new CopyOnWriteArrayList<>();
        ThreadPoolExecutor pool = new ThreadPoolExecutor(1, 1, 0, MILLISECONDS, new LinkedBlockingQueue<>(), factory) {
            @Override
            protected void terminated() {
                terminatedAsSeenByTheHook.add(isTerminated());
            }
        };
        occupy(pool);

        pool.shutdown();
        pool.shutdownNow();
        assertThat(pool).terminates();
        pool.shutdown();

        assertThat(pool.isTerminated()).isTrue();
        assertThat(terminatedAsSeenByTheHook).containsExactly(false);
    }

    @Test
    @DisplayName("JDK: shutdownNow() does not cancel the futures that it hands back")
    void drainedFuturesStayPending() {
        ThreadPoolExecutor pool = jdkPool(1, 1, new LinkedBlockingQueue<>());
        occupy(pool);
        Future<?> future = pool.submit(tasks.quick());

        List<Runnable> handedBack = pool.shutdownNow();

        assertThat(pool).terminates();
        assertThat(future).isNotDone();
        handedBack.forEach(task -> ((Future<?>) task).cancel(false));
        assertThat(future).isCancelled();
    }
}
