package poolkatas.jmh.advisor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import poolkatas.jmh.load.CpuUse;
import poolkatas.jmh.load.Headcount;
import poolkatas.jmh.load.Sample;

class CpuCostTest {

    private static final int CORES = 2;
    private static final double USUAL_COST = 0.002;

    private final Random random = new Random(1);

    @Test
    void aSampleOfFullCoresIsReadAtTheUsualCost() {
        CpuCost cost = costOf(threads -> sample(1, swinging(USUAL_COST)));

        assertThat(cost.rate(16, sample(1, 1.2 * USUAL_COST))).isCloseTo(1000, withinPercentage(3));
    }

    @Test
    void idleCoresStillShowAsLostThroughput() {
        CpuCost cost = costOf(threads -> sample(threads == 8 ? 0.9 : 1, swinging(USUAL_COST)));

        assertThat(cost.rate(8, sample(0.9, USUAL_COST))).isCloseTo(900, withinPercentage(3));
    }

    @Test
    void correctsNothingIfThreadsMakeTasksDearer() {
        assertThat(costOf(threads -> sample(1, swinging(USUAL_COST * (threads == 32 ? 1.3 : 1)))))
                .isEqualTo(CpuCost.IGNORED);
    }

    @Test
    void correctsNothingIfAnotherLimitHoldsTheRateSteady() {
        IntFunction<Sample> behindQuota = threads -> {
            double cost = swinging(USUAL_COST);
            return sample(850 * cost / CORES, cost);
        };

        assertThat(costOf(behindQuota)).isEqualTo(CpuCost.IGNORED);
    }

    @Test
    void aLoneSampleOfFarDearerTasksStaysSlow() {
        Map<Integer, List<Sample>> samples = samples(threads -> sample(1, swinging(USUAL_COST)));
        Sample thrashing = sample(1, 2 * USUAL_COST);
        samples.put(64, List.of(thrashing));

        CpuCost cost = CpuCost.of(samples);

        assertThat(cost.rate(64, thrashing)).isLessThan(750);
        assertThat(cost.sways()).containsKeys(8, 16, 32);
    }

    @Test
    void leavesASizeAloneIfTheCpuClockDidNotMove() {
        Map<Integer, List<Sample>> samples = samples(threads -> sample(1, swinging(USUAL_COST)));
        samples.put(1, List.of(sample(0.5, USUAL_COST), FormulaProbe.rateAlone(500)));

        assertThat(CpuCost.of(samples).sways()).containsOnlyKeys(8, 16, 32);
    }

    @Test
    void theSearchPicksWellAndSoonThoughTheCostSwings() {
        FormulaProbe probe = new FormulaProbe();
        int good = 0;
        int early = 0;
        for (int run = 0; run < 100; run++) {
            double waiting = USUAL_COST * random.nextDouble(2, 15);
            IntFunction<Sample> samples = threads -> {
                double cost = swinging(USUAL_COST);
                return sample(busyShare(threads, cost, waiting) * (1 + 0.015 * random.nextGaussian()), cost);
            };

            int pick = PlateauSearch.run(Forecast.roughly(20), 64, Duration.ofSeconds(40), probe.sampling(samples))
                    .threads();

            int needed = IntStream.rangeClosed(1, 64)
                    .filter(threads -> busyShare(threads, USUAL_COST, waiting) >= Pick.REACHED)
                    .findFirst()
                    .orElseThrow();
            good += needed <= pick && pick <= Pick.MOST_EXCESS * needed ? 1 : 0;
            early += probe.elapsed().toSeconds() < 14 ? 1 : 0;
        }
        assertThat(early).as("searches that ended early").isGreaterThanOrEqualTo(70);
        assertThat(good).isGreaterThanOrEqualTo(95);
    }

    /** A straight rise with a rounded corner. */
    private static double busyShare(int threads, double cost, double waiting) {
        double load = threads * cost / (cost + waiting) / CORES;
        return load / Math.pow(1 + Math.pow(load, 5), 1 / 5.0);
    }

    private double swinging(double cost) {
        return cost * Math.exp(0.08 * random.nextGaussian());
    }

    private static CpuCost costOf(IntFunction<Sample> source) {
        return CpuCost.of(samples(source));
    }

    private static Map<Integer, List<Sample>> samples(IntFunction<Sample> source) {
        Map<Integer, List<Sample>> samples = new HashMap<>();
        for (int threads : List.of(8, 16, 32)) {
            samples.put(
                    threads,
                    Stream.generate(() -> source.apply(threads)).limit(20).toList());
        }
        return samples;
    }

    /** @param cost in seconds of CPU time for each task */
    private static Sample sample(double busyShare, double cost) {
        return new Sample(busyShare * CORES / cost, Headcount.UNSEEN, new CpuUse(busyShare * CORES, CORES));
    }
}
