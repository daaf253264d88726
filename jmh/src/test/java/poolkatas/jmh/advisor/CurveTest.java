package poolkatas.jmh.advisor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static poolkatas.jmh.advisor.FormulaProbe.rateAlone;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import poolkatas.jmh.load.Sample;

class CurveTest {

    private final Curve curve = new Curve();
    private final Random random = new Random(1);

    @Test
    void aSizeMeasuredOnlyWhileTheMachineWasSlowIsNotTakenForASlowSize() {
        addRound(Map.of(4, 400.0, 8, 800.0, 16, 800.0));
        addRound(Map.of(4, 400.0, 8, 800.0, 16, 800.0));
        addRound(Map.of(4, 360.0, 8, 720.0, 12, 720.0));

        assertThat(curve.throughput(12)).isCloseTo(800, withinPercentage(0.5));
    }

    @Test
    void aRoundReplacesAGlance() {
        curve.addGlance(8, rateAlone(2000));
        addRound(Map.of(4, 400.0, 8, 800.0));

        assertThat(curve.throughput(8)).isCloseTo(800, withinPercentage(0.5));
    }

    @Test
    void claimsNoErrorUntilSomethingHasBeenRepeated() {
        curve.addGlance(1, rateAlone(100));
        addRound(Map.of(4, 400.0, 8, 800.0));

        assertThat(curve.error(8)).isEmpty();
    }

    @Test
    void findsTheNoiseThatWasPutInWhateverThePace() {
        for (int round = 0; round < 60; round++) {
            double pace = random.nextDouble(50, 150);
            addNoisyRound(List.of(2, 4, 6, 8), threads -> pace * threads);
        }

        assertThat(curve.noise().orElseThrow()).isCloseTo(0.03, within(0.005));
    }

    @Test
    void theLuckiestSizeOfAPlateauDoesNotSetItsHeight() {
        for (int round = 0; round < 3; round++) {
            addNoisyRound(List.of(2, 4, 8, 16), threads -> 100.0 * Math.min(threads, 8));
        }
        curve.addGlance(12, rateAlone(800 * 1.05));
        curve.addGlance(24, rateAlone(800 * 0.97));

        assertThat(curve.throughput(curve.fastest())).isCloseTo(800, withinPercentage(2.5));
    }

    @Test
    void aShapeThatStandsOutOfTheNoiseIsKept() {
        for (int round = 0; round < 9; round++) {
            addNoisyRound(List.of(2, 4, 8, 9, 16), threads -> threads <= 8 ? 100.0 * threads : 400);
        }

        assertThat(curve.fastest()).isEqualTo(8);
        assertThat(curve.share(9)).isCloseTo(0.5, within(0.05));
    }

    @Test
    void steadySizesKeepTheirPrecisionBesideANoisyPlateau() {
        for (int round = 0; round < 30; round++) {
            addNoisyRound(List.of(2, 16, 32), threads -> threads == 2 ? 200 : 800 * random.nextDouble(0.7, 1.3));
        }

        assertThat(curve.error(2).orElseThrow()).isLessThan(curve.error(32).orElseThrow() / 2);
    }

    @Test
    void aLuckyRunOfShortTasksCountsTowardsThePlateau() {
        for (int round = 0; round < 100; round++) {
            addNoisyRound(List.of(2, 16, 32), threads -> threads == 2 ? 200 : 500 + 300 * random.nextExponential());
        }

        assertThat(curve.throughput(32)).isCloseTo(800, withinPercentage(5));
    }

    @Test
    void keepsTrustingItsFitWhenTheNoiseSeemsToFallALittle() {
        List<Integer> sizes = List.of(2, 8, 16);
        IntToDoubleFunction sharp = threads -> 100.0 * Math.min(threads, 8);
        for (int round = 0; round < 4; round++) {
            addNoisyRound(sizes, threads -> sharp.applyAsDouble(threads) * (1 + 0.08 * random.nextGaussian()));
        }
        assertThat(curve.trustedFit()).isPresent();

        for (int round = 0; round < 40; round++) {
            addNoisyRound(sizes, sharp);
        }

        assertThat(curve.noise().orElseThrow()).isLessThan(0.04);
        assertThat(curve.trustedFit()).isPresent();
    }

    private void addNoisyRound(List<Integer> sizes, IntToDoubleFunction throughput) {
        Map<Integer, Double> samples = new HashMap<>();
        for (int threads : sizes) {
            samples.put(threads, throughput.applyAsDouble(threads) * (1 + 0.03 * random.nextGaussian()));
        }
        addRound(samples);
    }

    private void addRound(Map<Integer, Double> rates) {
        Map<Integer, Sample> samples = new HashMap<>();
        rates.forEach((threads, rate) -> samples.put(threads, rateAlone(rate)));
        curve.addRounds(List.of(samples));
    }
}
