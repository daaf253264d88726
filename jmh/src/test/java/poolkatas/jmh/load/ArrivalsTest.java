package poolkatas.jmh.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import poolkatas.jmh.work.Pause;

class ArrivalsTest {

    private static final Duration LENGTH = Duration.ofMillis(10);

    /** 100 tasks in {@link #LENGTH}. */
    private final Arrivals arrivals = new Arrivals(() -> {}, 10_000);

    @Test
    void tasksThatAreRejectedOrDroppedAreLostAndNotGoodput() throws InterruptedException {
        Arrivals.Outcome outcome = arrivals.feed(
                pool((index, task) -> {
                    if (index % 4 == 0) {
                        task.run();
                    } else if (index % 4 == 1) {
                        throw new RejectedExecutionException();
                    }
                }),
                LENGTH);

        assertThat(outcome.lostPercent()).isEqualTo(75);
        assertThat(outcome.goodput()).isPositive().isLessThanOrEqualTo(2500);
    }

    @Test
    void aStalledSubmitterCountsAgainstEveryTaskThatFellDueMeanwhile() throws InterruptedException {
        Arrivals.Outcome outcome = arrivals.feed(
                pool((index, task) -> {
                    task.run();
                    if (index == 0) {
                        new Pause(Duration.ofMillis(50)).run();
                    }
                }),
                LENGTH);

        // From submission to end, each of them took next to no time.
        assertThat(outcome.p50Millis()).isGreaterThanOrEqualTo(40);
    }

    private static ThreadPoolExecutor pool(BiConsumer<Integer, Runnable> onSubmit) {
        return new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>()) {
            private int index;

            @Override
            public void execute(Runnable task) {
                onSubmit.accept(index++, task);
            }
        };
    }
}
