package poolkatas.jmh.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import poolkatas.jmh.work.Job;
import poolkatas.jmh.work.JobException;
import poolkatas.jmh.work.Pause;
import poolkatas.sizing.TaskProfile;

class ShrinkingLoadTest {

    private static final Duration MOMENT = Duration.ofMillis(1);
    private static final TaskProfile TASK = new TaskProfile(Duration.ofNanos(1), MOMENT);

    @Test
    void onlyTheThreadsThatStayRunTasks() throws InterruptedException {
        ShrinkingLoad load = start(new Pause(MOMENT), 16);

        load.shrinkTo(2);
        double rate = load.sample(Duration.ofMillis(200)).rate();
        load.stop();

        // A slow machine can only lower the rate. Two threads cannot exceed 2,000.
        assertThat(rate).isPositive().isLessThan(2500);
    }

    @Test
    void countsOnlyTheThreadsThatALimitLetsThrough() throws InterruptedException {
        Semaphore connections = new Semaphore(2);
        Job query = () -> {
            connections.acquire();
            new Pause(Duration.ofMillis(20)).run();
            connections.release();
        };
        ShrinkingLoad load = start(query, 32);

        Headcount headcount = load.sample(Duration.ofMillis(200)).headcount();
        load.stop();

        // A thread on its way to the queue counts too, for as long as a busy machine keeps it from getting there.
        assertThat(headcount.mean()).isStrictlyBetween(0.0, 16.0);
    }

    @Test
    void countsTheCpuTimeOfItsOwnThreadsAlone() throws InterruptedException {
        ShrinkingLoad computing = start(Thread::onSpinWait, 1);
        ShrinkingLoad sleeping = start(new Pause(Duration.ofMillis(20)), 1);

        double busy = computing.sample(Duration.ofMillis(200)).cpu().busyCores();
        double idle = sleeping.sample(Duration.ofMillis(200)).cpu().busyCores();
        computing.stop();
        sleeping.stop();

        assertThat(busy).isGreaterThan(2 * idle);
    }

    @Test
    void aTaskThatOutlastsTheWindowStillGivesARate() throws InterruptedException {
        ShrinkingLoad load = start(new Pause(Duration.ofMillis(100)), 1);

        double rate = load.sample(MOMENT).rate();
        load.stop();

        assertThat(rate).isPositive().isFinite();
    }

    @Test
    void aTaskThatThrowsEndsTheShrinking() throws InterruptedException {
        AtomicBoolean diskFull = new AtomicBoolean();
        Job write = () -> {
            if (diskFull.get()) {
                throw new IOException("disk full");
            }
        };
        ShrinkingLoad load = start(write, 4);
        diskFull.set(true);

        assertThatThrownBy(() -> load.shrinkTo(2))
                .isInstanceOf(JobException.class)
                .hasMessageStartingWith("The task threw java.io.IOException: disk full");
    }

    @Test
    void refusesToGrow() throws InterruptedException {
        ShrinkingLoad load = start(new Pause(MOMENT), 2);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> load.shrinkTo(3))
                .withMessage("A pool of 2 threads cannot shrink to 3");
        load.stop();
    }

    private static ShrinkingLoad start(Job job, int threads) throws InterruptedException {
        return new ShrinkingLoad(job, TASK, MOMENT, threads);
    }
}
