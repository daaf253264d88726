package poolkatas.katas.keepalive;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static poolkatas.testkit.KataAssertions.assertThat;
import static poolkatas.testkit.KataAssertions.assertThatIllegalArgumentException;
import static poolkatas.testkit.Waits.SHORT_MILLIS;

import java.util.List;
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
import poolkatas.testkit.Waits;

/** What people are told about core threads, tried on the JDK's own pool. */
@Order(3)
@Tag(KataTest.BELIEF)
class KeepAliveBeliefsTest extends PoolFixture {

    @Test
    @DisplayName("JDK: core threads are not permanent: the first thread retires, and with core time-out all do")
    void coreThreadsAreNotPermanent() {
        ThreadPoolExecutor pool = jdkPool(1, 2, new SynchronousQueue<>());
        pool.setKeepAliveTime(SHORT_MILLIS, MILLISECONDS);
        HeldTask onFirstThread = occupy(pool);
        HeldTask onSecondThread = occupy(pool);

        onFirstThread.finish();
        Waits.untilEqual("the list of live workers", List.of(onSecondThread.thread()), factory::alive);

        pool.allowCoreThreadTimeOut(true);
        onSecondThread.finish();
        factory.awaitAlive(0);
    }

    @Test
    @DisplayName("JDK: to grow a live pool raise max first, and to shrink it lower core first")
    void resizingHasAnOrder() {
        ThreadPoolExecutor pool = jdkPool(2, 2, new LinkedBlockingQueue<>());
        assertThatIllegalArgumentException().isThrownBy(() -> pool.setCorePoolSize(4));
        assertThatIllegalArgumentException().isThrownBy(() -> pool.setMaximumPoolSize(1));

        pool.setMaximumPoolSize(4);
        pool.setCorePoolSize(4);

        assertThat(pool.getCorePoolSize()).isEqualTo(4);
    }
}
