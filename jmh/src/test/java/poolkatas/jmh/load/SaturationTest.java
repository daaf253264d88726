package poolkatas.jmh.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import poolkatas.jmh.work.JobException;

class SaturationTest {

    private static final int THREADS = 3;

    private final ExecutorService pool = Pools.fixed(THREADS);
    private final AtomicInteger runs = new AtomicInteger();

    @AfterEach
    void stopPool() {
        pool.shutdown();
    }

    @Test
    void countsEachTaskAfterTheFirstRoundExactlyOnce() throws InterruptedException {
        Saturation load = Saturation.start(pool, runs::incrementAndGet, THREADS, Duration.ZERO);

        int watched = load.watch() + load.watch();
        load.stop();

        assertThat(watched + load.count()).isEqualTo(runs.get() - THREADS);
    }

    @Test
    void aTaskThatThrowsLaterEndsTheMeasurement() {
        assertThatThrownBy(() -> {
                    Saturation load = Saturation.start(pool, this::failOnTheHundredth, THREADS, Duration.ZERO);
                    while (runs.get() < 100) {
                        load.watch();
                    }
                    load.stop();
                })
                .isInstanceOf(JobException.class)
                .hasMessageStartingWith("The task threw java.io.IOException: disk full");
    }

    private void failOnTheHundredth() throws IOException {
        if (runs.incrementAndGet() == 100) {
            throw new IOException("disk full");
        }
    }
}
