package poolkatas.jmh.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import poolkatas.jmh.measure.Estimate;
import poolkatas.jmh.measure.Figure;

class RankingTest {

    @Test
    void namesAClearWinner() {
        assertThat(rank(Figure.SCORE, new Estimate(400, 10), new Estimate(1000, 10), new Estimate(900, 10)))
                .isEqualTo("b is best, with 1,000 tasks/s; c has 90% of that; a has 40% of that.");
    }

    @Test
    void crownsNobodyForADifferenceWithinTheNoise() {
        assertThat(rank(Figure.SCORE, new Estimate(900, 150), new Estimate(1000, 10), new Estimate(500, 10)))
                .isEqualTo("a and b tie, the best with 1,000 tasks/s; c has 50% of that.");
    }

    @Test
    void saysSoWhenAllTie() {
        assertThat(rank(Figure.SCORE, new Estimate(99, 0), new Estimate(100, 0), new Estimate(98, 0)))
                .isEqualTo("a, b and c tie, the best with 100 tasks/s.");
    }

    @Test
    void namesTogetherThoseWhoStandAlike() {
        assertThat(rank(Figure.SCORE, new Estimate(501, 0), new Estimate(1000, 0), new Estimate(500, 0)))
                .isEqualTo("b is best, with 1,000 tasks/s; a and c have 50% of that.");
    }

    @Test
    void lessLatencyIsBetter() {
        assertThat(rank(Figure.P99, new Estimate(30, 1), new Estimate(10, 1), new Estimate(250, 1)))
                .isEqualTo("b is best, with a p99 of 10 ms; a has 3 times that; c has 25 times that.");
    }

    @Test
    void givesNoRatioToNothing() {
        assertThat(rank(Figure.ALLOCATED, new Estimate(0, 0), new Estimate(24, 0), new Estimate(0, 0)))
                .isEqualTo("a and c tie, the best with 0 bytes a task; b has 24 bytes a task.");
    }

    private static String rank(Figure figure, Estimate a, Estimate b, Estimate c) {
        return Ranking.of(new TreeMap<>(Map.of("a", a, "b", b, "c", c)), figure);
    }
}
