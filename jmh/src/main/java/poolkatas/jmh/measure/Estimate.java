package poolkatas.jmh.measure;

import java.util.List;
import org.openjdk.jmh.util.ListStatistics;

/**
 * A measured figure and its noise.
 *
 * @param error half the width of the mean's 95% confidence interval
 */
public record Estimate(double mean, double error) {

    /** The iterations of one run agree better than two runs do, so a difference this small is never trusted. */
    private static final double LEAST_DIFFERENCE = 0.05;

    private static final double CONFIDENCE = 0.95;

    /** From three samples or more. */
    public static Estimate of(List<Double> samples) {
        ListStatistics statistics = new ListStatistics();
        samples.forEach(statistics::addValue);
        return new Estimate(statistics.getMean(), statistics.getMeanErrorAt(CONFIDENCE));
    }

    /** Whether the difference between the two could be noise. */
    public boolean ties(Estimate other) {
        double noise = Math.max(Math.hypot(error, other.error), LEAST_DIFFERENCE * Math.max(mean, other.mean));
        return Math.abs(mean - other.mean) <= noise;
    }
}
