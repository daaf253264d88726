package poolkatas.jmh.advisor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Random;
import org.junit.jupiter.api.Test;
import poolkatas.jmh.load.Headcount;

class CensusTest {

    @Test
    void aSteadyLimitNeedsNoSpareThreads() {
        Census census = census(new Headcount(1, 0), new Headcount(20, 0));

        assertThat(census.need(20).orElseThrow().threads()).isEqualTo(19);
    }

    @Test
    void agreesWithSimulatedQueues() {
        Random random = new Random(1);
        for (int run = 0; run < 30; run++) {
            SimulatedQueue queue = SimulatedQueue.any(random);
            Census census =
                    census(new Headcount(1, 0), queue.sample(64, 10_000, random).headcount());

            assertThat(census.need(queue.knee()).orElseThrow().threads())
                    .as("%s", queue)
                    .isCloseTo(queue.needed(), withinPercentage(12));
        }
    }

    @Test
    void aSwingBetweenSamplesCountsLikeOneWithinThem() {
        Census within = census(new Headcount(1, 0), new Headcount(20, 25));
        Census between = census(new Headcount(1, 0), new Headcount(15, 0));
        between.add(48, new Headcount(25, 0));

        assertThat(between.need(20)).isPresent().isEqualTo(within.need(20));
    }

    @Test
    void saysNothingIfNobodyIsSeenToQueue() {
        assertThat(census(new Headcount(1, 0), new Headcount(64, 0)).need(60)).isEmpty();
    }

    @Test
    void saysNothingIfAnotherLimitBindsFirst() {
        assertThat(census(new Headcount(1, 0), new Headcount(30, 0)).need(8)).isEmpty();
    }

    @Test
    void saysNothingIfATaskSeemsToQueueWhenItIsAlone() {
        assertThat(census(new Headcount(0.85, 0.1), new Headcount(17, 4)).need(20))
                .isEmpty();
    }

    private static Census census(Headcount ofOne, Headcount ofSixtyFour) {
        Census census = new Census();
        census.add(1, ofOne);
        census.add(64, ofSixtyFour);
        return census;
    }
}
