package poolkatas.jmh.work;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

class WatchdogTest {

    @Test
    void aHangIsReportedWithWhereTheTaskStands() throws InterruptedException {
        CountDownLatch never = new CountDownLatch(1);
        Watchdog watchdog = new Watchdog(never::await, Duration.ZERO);
        Thread worker = Daemons.FACTORY.newThread(watchdog::runJob);
        worker.start();
        while (worker.getState() != Thread.State.WAITING) {
            Thread.yield();
        }

        assertThatThrownBy(() -> watchdog.await(never::await))
                .isInstanceOf(JobException.class)
                .hasMessageStartingWith("The task hangs")
                .hasMessageContaining("CountDownLatch.await");

        never.countDown();
        worker.join();
    }
}
