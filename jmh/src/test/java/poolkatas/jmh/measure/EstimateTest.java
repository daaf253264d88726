package poolkatas.jmh.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EstimateTest {

    @Test
    void theErrorIsStudentsAt95Percent() {
        Estimate estimate = Estimate.of(List.of(9.0, 10.0, 11.0));

        assertThat(estimate.mean()).isEqualTo(10);
        assertThat(estimate.error()).isCloseTo(4.303 / Math.sqrt(3), within(0.001));
    }

    @Test
    void eachOfThreeJvmsIsOneSample() {
        List<Double> slow = List.of(1.0, 2.0, 3.0);
        List<Double> fast = List.of(7.0, 8.0, 9.0);

        assertThat(Estimate.independentSamples(List.of(slow, fast, slow))).containsExactly(2.0, 8.0, 2.0);
        assertThat(Estimate.independentSamples(List.of(slow, fast))).hasSize(6);
    }

    @ParameterizedTest(name = "{0} +/- {1} and {2} +/- {3}: {4}")
    @CsvSource({
        "100, 0, 96, 0, true",
        "100, 0, 94, 0, false",
        "100, 12, 80, 16, true",
        "100, 12, 79, 16, false",
        "0, 0, 0, 0, true"
    })
    void tiesWithinTheNoiseOrFivePercent(double one, double oneError, double other, double otherError, boolean tie) {
        assertThat(new Estimate(one, oneError).ties(new Estimate(other, otherError)))
                .isEqualTo(tie);
        assertThat(new Estimate(other, otherError).ties(new Estimate(one, oneError)))
                .isEqualTo(tie);
    }
}
