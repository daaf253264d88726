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

    /** JMH gives no error for fewer. */
    public static final int LEAST_SAMPLES = 3;

    /** From {@link #LEAST_SAMPLES} or more. */
    public static Estimate of(List<Double> samples) {
        ListStatistics statistics = new ListStatistics();
        samples.forEach(statistics::addValue);
        return new Estimate(statistics.getMean(), statistics.getMeanErrorAt(CONFIDENCE));
    }

    /**
     * One sample for each JVM, if there were enough of them. Each JVM compiles the code in its own way, so its
     * iterations share a bias, and counting them singly would make the error look smaller than it is.
     */
    static List<Double> independentSamples(List<List<Double>> iterationsByFork) {
        return iterationsByFork.size() >= LEAST_SAMPLES
                ? iterationsByFork.stream().map(fork -> of(fork).mean()).toList()
                : iterationsByFork.stream().flatMap(List::stream).toList();
    }

    /** Whether the difference between the two could be noise. */
    public boolean ties(Estimate other) {
        double noise = Math.max(Math.hypot(error, other.error), LEAST_DIFFERENCE * Math.max(mean, other.mean));
        return Math.abs(mean - other.mean) <= noise;
    }
}
