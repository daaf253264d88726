package poolkatas.jmh.advisor;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/**
 * Plain means of all samples. Where the scatter comes from the tasks themselves, an odd sample is as real as any other:
 * a lucky run of short tasks is part of the throughput, and to trim it would lower the plateau.
 */
final class Tally {

    /** The scatter of all sizes together counts as this many samples of each. */
    private static final int WEIGHT_OF_COMMON_NOISE = 4;

    /** A sample with less than this share of what is possible fell into a gap between bursts. */
    private static final double STALLED = 0.05;

    private final NavigableMap<Integer, SummaryStatistics> sizes = new TreeMap<>();

    void add(int threads, double throughput) {
        sizes.computeIfAbsent(threads, _ -> new SummaryStatistics()).addValue(throughput);
    }

    Map<Integer, Double> means() {
        Map<Integer, Double> means = new HashMap<>();
        sizes.forEach((threads, samples) -> means.put(threads, samples.getMean()));
        return means;
    }

    /** How many sizes once did next to nothing, against what as many threads or fewer have done. */
    long stalledSizes() {
        return sizes.entrySet().stream()
                .filter(size -> sizes.headMap(size.getKey(), true).values().stream()
                        .anyMatch(fewer -> size.getValue().getMin() < STALLED * fewer.getMean()))
                .count();
    }

    /**
     * The standard error of a size's mean, as a share of it. Samples on the slope can be several times steadier than
     * those on the plateau, or the reverse. One size has too few to say, so its neighbours help, the nearest most.
     */
    double error(int threads, double commonNoise) {
        double squares = WEIGHT_OF_COMMON_NOISE * commonNoise * commonNoise;
        double weights = WEIGHT_OF_COMMON_NOISE;
        for (Map.Entry<Integer, SummaryStatistics> size : sizes.entrySet()) {
            SummaryStatistics samples = size.getValue();
            double nearness = (double) Math.min(threads, size.getKey()) / Math.max(threads, size.getKey());
            double weight = nearness * nearness * (samples.getN() - 1);
            squares += weight * samples.getVariance() / Math.pow(samples.getMean(), 2);
            weights += weight;
        }
        SummaryStatistics own = sizes.get(threads);
        return Math.sqrt(squares / weights / (own == null ? 1 : own.getN()));
    }
}
