package poolkatas.jmh.advisor;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import poolkatas.jmh.advisor.PlateauSearch.Ending;
import poolkatas.jmh.advisor.PlateauSearch.Result;
import poolkatas.jmh.advisor.Probe.Look;
import poolkatas.sizing.TaskProfile;

class PlateauSearchTest {

    private static final int LIMIT = 1024;
    private static final Duration TIME_LIMIT = Duration.ofSeconds(40);

    private final FormulaProbe probe = new FormulaProbe();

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
            for (IntToDoubleFunction curve : List.of(sharp(knee), soft(knee), peaked(knee), cliff(knee))) {
                int predicted = 1 + random.nextInt(10 * knee);

                int pick = search(curve, predicted, LIMIT).threads();

                assertThat(isGood(curve, pick))
                        .as("knee %d, predicted %d, pick %d", knee, predicted, pick)
                        .isTrue();
                assertThat(probe.measured()).as("samples").hasSizeLessThanOrEqualTo(28);
            }
        }
    }

    @Test
    void picksWellNineTimesInTenThroughNoiseAndDrift() {
        Random random = new Random(2);
        int good = 0;
        for (int run = 0; run < 300; run++) {
            int knee = 1 + random.nextInt(60);
            IntToDoubleFunction curve =
                    List.of(sharp(knee), soft(knee), peaked(knee)).get(run % 3);
            double phase = random.nextDouble(2 * Math.PI);
            IntToDoubleFunction noisy = threads -> curve.applyAsDouble(threads)
                    * (1 + 0.02 * random.nextGaussian())
                    * (1 + 0.03 * Math.sin(phase + probe.elapsed().toMillis() / 3000.0));

            Result result = search(noisy, 1 + random.nextInt(4 * knee), LIMIT);

            good += isGood(curve, result.threads()) ? 1 : 0;
        }
        assertThat(good).isGreaterThanOrEqualTo(270);
    }

    @Test
    void isSeldomLedFarAstrayByTasksOfVeryUnevenLength() {
        Random random = new Random(4);
        int astray = 0;
        int slow = 0;
        for (int run = 0; run < 200; run++) {
            IntToDoubleFunction curve = soft(8 + random.nextInt(16));
            IntToDoubleFunction uneven =
                    threads -> curve.applyAsDouble(threads) * Math.exp(0.15 * random.nextGaussian());

            int pick = search(uneven, 500, 64).threads();

            astray += pick > 1.5 * needed(curve) ? 1 : 0;
            slow += probe.elapsed().toSeconds() >= 17 ? 1 : 0;
        }
        assertThat(astray).as("picks with half as many threads again as needed").isLessThanOrEqualTo(10);
        assertThat(slow).as("slow searches").isLessThanOrEqualTo(10);
    }

    @Test
    void picksWellFourTimesInFiveForAQueueWhoseSamplesScatterByATenth() {
        Random random = new Random(5);
        int good = 0;
        for (int run = 0; run < 100; run++) {
            IntToDoubleFunction curve = oneServer(3 + random.nextInt(25));
            IntToDoubleFunction uneven = threads -> curve.applyAsDouble(threads) * (1 + 0.1 * random.nextGaussian());

            Result result = search(uneven, 500, 64);

            good += isGood(curve, result.threads()) ? 1 : 0;
            assertThat(probe.measured()).contains(result.threads());
        }
        assertThat(good).isGreaterThanOrEqualTo(80);
    }

    @Test
    void doesNotFollowTheUsualShapeOverACliffWhenSamplesAreNoisy() {
        Random random = new Random(6);
        int overTheEdge = 0;
        for (int run = 0; run < 100; run++) {
            int knee = 6 + random.nextInt(24);
            IntToDoubleFunction noisy =
                    threads -> cliff(knee).applyAsDouble(threads) * (1 + 0.06 * random.nextGaussian());

            overTheEdge += search(noisy, 500, 64).threads() > knee ? 1 : 0;
        }
        assertThat(overTheEdge).isLessThanOrEqualTo(2);
    }

    @Test
    void saysSoWhenTheRangeEndsBeforeThePlateauOfANoisyTask() {
        Random random = new Random(7);

        Result result = search(threads -> 100.0 * threads * (1 + 0.1 * random.nextGaussian()), 500, 64);

        assertThat(result.ending()).isEqualTo(Ending.THREAD_LIMIT);
        assertThat(result.threads()).isBetween(61, 64);
    }

    @Test
    void recoversFromAnyOneDisturbedSample() {
        for (int disturbed = 1; disturbed <= 20; disturbed++) {
            int sample = disturbed;
            IntToDoubleFunction disturbedOnce = threads ->
                    sharp(3).applyAsDouble(threads) * (probe.measured().size() == sample ? 0.7 : 1);

            assertThat(search(disturbedOnce, 2, LIMIT).threads())
                    .as("with sample %d disturbed", sample)
                    .isEqualTo(3);
        }
    }

    @Test
    void doesNotCreditThreadsWithTheWorkOfTheJitCompiler() {
        IntToDoubleFunction warmingUp = threads -> sharp(2).applyAsDouble(threads)
                * (1 - 0.5 * Math.exp(-probe.elapsed().toMillis() / 2000.0));

        assertThat(search(warmingUp, 2, LIMIT).threads()).isEqualTo(2);
    }

    @Test
    void looksLongerAtATaskThatComesInBursts() {
        Random random = new Random(3);
        IntToDoubleFunction quota = threads -> probe.look() == Look.LONG
                ? sharp(10).applyAsDouble(threads)
                : 100.0 * threads * (threads > 10 ? random.nextDouble(0.01, 1) : 1);

        assertThat(search(quota, 1000, 64).threads()).isBetween(10, 12);
    }

    @Test
    void looksLongerAsSoonAsTwoSizesHaveStalled() {
        IntToDoubleFunction quota = threads -> {
            boolean inGap = threads > 10 && probe.measured().size() % 3 != 1;
            return probe.look() == Look.LONG ? sharp(10).applyAsDouble(threads) : inGap ? 2 : 100.0 * threads;
        };

        Result result = search(quota, 1000, LIMIT);

        assertThat(result.threads()).isBetween(10, 12);
        assertThat(result.ending()).isEqualTo(Ending.PLATEAU);
    }

    @Test
    void givesUnevenComputingAThreadForEachCore() {
        assertThat(picksForUnevenComputing(sharp(2)).filter(pick -> pick == 2).count())
                .isGreaterThanOrEqualTo(47);
    }

    @Test
    void givesUnevenComputingMoreThreadsIfTheyHoldOneAnotherUp() {
        IntToDoubleFunction contended = threads -> threads == 1 ? 100 : threads == 2 ? 160 : 200;

        assertThat(picksForUnevenComputing(contended).filter(pick -> pick > 2).count())
                .isGreaterThanOrEqualTo(47);
    }

    private IntStream picksForUnevenComputing(IntToDoubleFunction curve) {
        Random random = new Random(8);
        Forecast forecast = Forecast.of(new TaskProfile(Duration.ofMillis(2), Duration.ZERO), 2);
        IntToDoubleFunction uneven = threads -> curve.applyAsDouble(threads) * (1 + 0.15 * random.nextGaussian());
        return IntStream.range(0, 50)
                .map(run -> PlateauSearch.run(forecast, 64, TIME_LIMIT, probe.following(uneven))
                        .threads());
    }

    @Test
    void stopsAfterThreeRoundsWhenTheFiguresAreSteady() {
        assertThat(search(sharp(38), 1000, 64).curve().rounds()).isEqualTo(3);
    }

    @Test
    void doesNotChaseAWildPredictionPastALock() {
        search(sharp(2), 1000, LIMIT);

        assertThat(probe.measured()).allMatch(threads -> threads <= 16);
    }

    @Test
    void saysSoWhenTheRangeEndsBeforeThePlateau() {
        Result result = search(sharp(500), 500, 64);

        assertThat(result.ending()).isEqualTo(Ending.THREAD_LIMIT);
        assertThat(result.threads()).isBetween(61, 64);
        assertThat(probe.measured()).allMatch(threads -> threads <= 64);
    }

    @Test
    void aKneeWellInsideTheRangeIsAPlateau() {
        assertThat(search(sharp(40), 40, 64).ending()).isEqualTo(Ending.PLATEAU);
    }

    @Test
    void aRangeOfOneSizeTakesOneSample() {
        assertThat(search(sharp(8), 8, 1).threads()).isEqualTo(1);
        assertThat(probe.measured()).containsExactly(1);
    }

    @Test
    void givesItsBestSoFarWhenTimeRunsOut() {
        Result result =
                PlateauSearch.run(Forecast.roughly(64), LIMIT, Duration.ofSeconds(1), probe.following(sharp(100)));

        assertThat(probe.measured()).containsExactly(1, 8, 64);
        assertThat(result.threads()).isEqualTo(64);
        assertThat(result.ending()).isEqualTo(Ending.OUT_OF_TIME);
    }

    @Test
    void saysSoWhenTimeRunsOutJustAfterADip() {
        IntToDoubleFunction dipping =
                threads -> threads > 8 && threads < 64 ? 500 : sharp(20).applyAsDouble(threads);

        Result result =
                PlateauSearch.run(Forecast.roughly(64), LIMIT, Duration.ofMillis(1500), probe.following(dipping));

        assertThat(result.ending()).isEqualTo(Ending.OUT_OF_TIME);
    }

    @Test
    void startsNoRoundThatWouldOverrunTheTime() {
        for (Duration limit = Duration.ofMillis(500); limit.toSeconds() < 6; limit = limit.plusMillis(250)) {
            PlateauSearch.run(Forecast.roughly(20), LIMIT, limit, probe.following(soft(20)));

            assertThat(probe.elapsed()).isLessThanOrEqualTo(limit);
        }
    }

    private Result search(IntToDoubleFunction curve, int predicted, int limit) {
        return PlateauSearch.run(Forecast.roughly(predicted), limit, TIME_LIMIT, probe.following(curve));
    }

    /** The advisor's promise: 95% of the best throughput, with at most 1.25 times the threads that takes. */
    private static boolean isGood(IntToDoubleFunction curve, int pick) {
        return curve.applyAsDouble(pick) >= enough(curve) && pick <= 1.25 * needed(curve);
    }

    private static double enough(IntToDoubleFunction curve) {
        return 0.95 * IntStream.rangeClosed(1, LIMIT).mapToDouble(curve).max().orElseThrow();
    }

    private static int needed(IntToDoubleFunction curve) {
        double enough = enough(curve);
        return IntStream.rangeClosed(1, LIMIT)
                .filter(threads -> curve.applyAsDouble(threads) >= enough)
                .findFirst()
                .orElseThrow();
    }

    /** A lock or a connection pool. */
    private static IntToDoubleFunction sharp(int knee) {
        return threads -> 100.0 * Math.min(threads, knee);
    }

    /** Tasks of uneven length, which round the corner off. */
    private static IntToDoubleFunction soft(int knee) {
        return threads -> 100.0 * threads / Math.pow(1 + Math.pow((double) threads / knee, 5), 1 / 5.0);
    }

    /** One server with random service times. It is idle with the probability that Erlang's loss formula gives. */
    private static IntToDoubleFunction oneServer(int timeAwayOverServiceTime) {
        return threads -> {
            double idle = 1;
            for (int thread = 1; thread <= threads; thread++) {
                idle = timeAwayOverServiceTime * idle / (thread + timeAwayOverServiceTime * idle);
            }
            return 100 * (1 - idle);
        };
    }

    /** A service that thrashes, so that too many threads do harm. */
    private static IntToDoubleFunction peaked(int knee) {
        return threads -> 100.0 * threads / (1 + Math.pow((double) threads / knee, 2));
    }

    /** A service that turns callers away once there are too many, so that they have to try again. */
    private static IntToDoubleFunction cliff(int knee) {
        return threads -> threads <= knee ? 100.0 * threads : 60.0 * knee;
    }
}
