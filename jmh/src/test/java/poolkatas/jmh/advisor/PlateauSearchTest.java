package poolkatas.jmh.advisor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import poolkatas.jmh.advisor.PlateauSearch.Ending;
import poolkatas.jmh.advisor.PlateauSearch.Result;

class PlateauSearchTest {

    private static final int LIMIT = 1024;

    private final List<Integer> measured = new ArrayList<>();

    @ParameterizedTest(name = "knee at {0}, predicted {1}")
    @CsvSource({"1, 1", "1, 500", "2, 2", "3, 1", "5, 328", "8, 52", "8, 2000000"})
    void findsASmallKneeExactlyWhateverThePrediction(int knee, int predicted) {
        Result result = search(sharp(knee), predicted, LIMIT);

        assertThat(result.threads()).isEqualTo(knee);
        assertThat(result.ending()).isEqualTo(Ending.PLATEAU);
    }

    @Test
    void picksWellOnCurvesOfEveryShape() {
        Random random = new Random(1);
        for (int knee = 1; knee <= 150; knee += 1 + knee / 20) {
            for (IntToDoubleFunction curve : List.of(sharp(knee), soft(knee), peaked(knee))) {
                int predicted = 1 + random.nextInt(10 * knee);

                int pick = search(curve, predicted, LIMIT).threads();

                assertThat(isGood(curve, pick))
                        .as("knee %d, predicted %d, pick %d", knee, predicted, pick)
                        .isTrue();
                assertThat(measured).as("measurements").hasSizeLessThanOrEqualTo(28);
            }
        }
    }

    @Test
    void picksWellNineTimesInTenThroughNoise() {
        Random random = new Random(2);
        int good = 0;
        for (int run = 0; run < 300; run++) {
            int knee = 1 + random.nextInt(60);
            IntToDoubleFunction curve =
                    List.of(sharp(knee), soft(knee), peaked(knee)).get(run % 3);
            IntFunction<List<Double>> noisy =
                    threads -> Stream.generate(() -> curve.applyAsDouble(threads) * (1 + 0.02 * random.nextGaussian()))
                            .limit(3)
                            .toList();

            Result result = PlateauSearch.run(1 + random.nextInt(4 * knee), LIMIT, noisy, () -> true);

            good += isGood(curve, result.threads()) ? 1 : 0;
        }
        assertThat(good).isGreaterThanOrEqualTo(270);
    }

    @Test
    void recoversFromOneDisturbedMeasurementAtTheKnee() {
        IntToDoubleFunction disturbedOnce = threads -> {
            boolean first = measured.stream().filter(size -> size == threads).count() == 1;
            return sharp(2).applyAsDouble(threads) * (threads == 2 && first ? 0.7 : 1);
        };

        assertThat(search(disturbedOnce, 2, LIMIT).threads()).isEqualTo(2);
    }

    @Test
    void repeatsNoSizeMoreThanOnceWhenTheFiguresAreSteady() {
        search(sharp(38), 1000, 64);

        assertThat(measured).allMatch(threads -> Collections.frequency(measured, threads) <= 2);
    }

    @Test
    void doesNotChaseAWildPredictionPastALock() {
        search(sharp(2), 1000, LIMIT);

        assertThat(measured).allMatch(threads -> threads <= 16);
    }

    @Test
    void saysSoWhenTheRangeEndsBeforeThePlateau() {
        Result result = search(sharp(500), 500, 64);

        assertThat(result.ending()).isEqualTo(Ending.THREAD_LIMIT);
        assertThat(result.threads()).isBetween(61, 64);
        assertThat(measured).allMatch(threads -> threads <= 64);
    }

    @Test
    void aKneeWellInsideTheRangeIsAPlateau() {
        assertThat(search(sharp(40), 40, 64).ending()).isEqualTo(Ending.PLATEAU);
    }

    @Test
    void givesItsBestSoFarWhenTimeRunsOut() {
        Result result = PlateauSearch.run(64, LIMIT, exact(sharp(100)), () -> measured.size() < 3);

        assertThat(measured).containsExactly(1, 8, 64);
        assertThat(result.threads()).isEqualTo(64);
        assertThat(result.ending()).isEqualTo(Ending.OUT_OF_TIME);
    }

    private Result search(IntToDoubleFunction curve, int predicted, int limit) {
        measured.clear();
        return PlateauSearch.run(predicted, limit, exact(curve), () -> true);
    }

    private IntFunction<List<Double>> exact(IntToDoubleFunction curve) {
        return threads -> {
            measured.add(threads);
            double throughput = curve.applyAsDouble(threads);
            return List.of(throughput, throughput, throughput);
        };
    }

    /** The advisor's promise: 95% of the best throughput, with at most 1.25 times the threads that takes. */
    private static boolean isGood(IntToDoubleFunction curve, int pick) {
        double enough =
                0.95 * IntStream.rangeClosed(1, LIMIT).mapToDouble(curve).max().orElseThrow();
        int needed = IntStream.rangeClosed(1, LIMIT)
                .filter(threads -> curve.applyAsDouble(threads) >= enough)
                .findFirst()
                .orElseThrow();
        return curve.applyAsDouble(pick) >= enough && pick <= 1.25 * needed;
    }

    /** A lock or a connection pool. */
    private static IntToDoubleFunction sharp(int knee) {
        return threads -> 100.0 * Math.min(threads, knee);
    }

    /** Tasks of uneven length, which round the corner off. */
    private static IntToDoubleFunction soft(int knee) {
        return threads -> 100.0 * threads / Math.pow(1 + Math.pow((double) threads / knee, 5), 1 / 5.0);
    }

    /** A service that thrashes, so that too many threads do harm. */
    private static IntToDoubleFunction peaked(int knee) {
        return threads -> 100.0 * threads / (1 + Math.pow((double) threads / knee, 2));
    }
}
