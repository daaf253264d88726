package poolkatas.jmh.advisor;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Random;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import poolkatas.jmh.load.Headcount;
import poolkatas.jmh.load.Sample;

/** The whole search on simulated queues, with samples so short that they scatter widely. */
class UnevenQueueSearchTest {

    private static final int TASKS_IN_A_SAMPLE = 80;
    private static final int RUNS = 60;

    @Test
    void picksWellNineTimesInTenIfTheQueueCanBeSeen() {
        assertThat(goodPicks(true)).isGreaterThanOrEqualTo(RUNS * 9 / 10);
    }

    @Test
    void picksWellThreeTimesInFourIfItCannot() {
        assertThat(goodPicks(false)).isGreaterThanOrEqualTo(RUNS * 3 / 4);
    }

    private static int goodPicks(boolean seen) {
        int good = 0;
        for (int run = 0; run < RUNS; run++) {
            Random random = new Random(run * 7919L);
            SimulatedQueue queue = SimulatedQueue.any(random);
            IntFunction<Sample> samples = threads -> {
                Sample sample = queue.sample(threads, TASKS_IN_A_SAMPLE, random);
                return seen ? sample : new Sample(sample.rate(), new Headcount(threads, 0), sample.cpu());
            };

            int pick = PlateauSearch.run(
                            Forecast.roughly(500), 64, Duration.ofSeconds(40), new FormulaProbe().sampling(samples))
                    .threads();

            int needed = queue.needed();
            good += needed <= pick && pick <= Pick.MOST_EXCESS * needed ? 1 : 0;
        }
        return good;
    }
}
