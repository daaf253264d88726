package poolkatas.jmh.load;

import static java.util.concurrent.TimeUnit.DAYS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class CrewTest {

    private final Crew crew = new Crew();
    private final Semaphore noPermits = new Semaphore(0);

    @Test
    void aSleepingThreadIsAtWork() throws InterruptedException {
        assertThat(atWorkOnce(Thread.State.TIMED_WAITING, () -> {
                    DAYS.sleep(1);
                    return null;
                }))
                .isOne();
    }

    @Test
    void oneThatWaitsForAPermitIsNot() throws InterruptedException {
        assertThat(atWorkOnce(Thread.State.WAITING, () -> {
                    noPermits.acquire();
                    return null;
                }))
                .isZero();
    }

    @Test
    void norIsItIfTheWaitHasATimeOut() throws InterruptedException {
        assertThat(atWorkOnce(Thread.State.TIMED_WAITING, () -> noPermits.tryAcquire(1, DAYS)))
                .isZero();
    }

    @Test
    void norIsOneThatHasEnded() throws InterruptedException {
        assertThat(atWorkOnce(Thread.State.TERMINATED, () -> "done")).isZero();
    }

    private int atWorkOnce(Thread.State state, Callable<?> task) throws InterruptedException {
        Thread thread = crew.newThread(new FutureTask<>(task));
        thread.start();
        while (thread.getState() != state) {
            thread.join(1);
        }
        int atWork = crew.atWork();
        thread.interrupt();
        thread.join();
        return atWork;
    }
}
