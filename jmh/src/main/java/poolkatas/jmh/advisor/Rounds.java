package poolkatas.jmh.advisor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/**
 * Throughputs measured a few sizes at a time. The machine and the JIT compiler change their speed by more than the few
 * percent that tell two sizes apart, but slowly. So each sample is read as its size's throughput times its round's
 * pace, and the two are fitted in turn, as in Tukey's median polish.
 */
final class Rounds {

    private static final int FITTING_PASSES = 16;
    private static final int ENOUGH_COMPARISONS = 12;

    /** Half of all sums of four normal errors are within this many standard deviations of one error. */
    private static final double MEDIAN_OF_FOUR_ERRORS = 1.35;

    private final List<Round> rounds = new ArrayList<>();
    private final Map<Integer, Double> throughputs = new HashMap<>();
    private final DescriptiveStatistics disagreements = new DescriptiveStatistics();
    private final OptionalDouble noise;

    private static final class Round {
        final Map<Integer, Double> samples;
        double pace = 1;

        Round(Map<Integer, Double> samples) {
            this.samples = samples;
        }

        double sample(int threads) {
            return samples.getOrDefault(threads, Double.NaN);
        }
    }

    Rounds(List<Map<Integer, Double>> measured) {
        for (Map<Integer, Double> samples : measured) {
            Round round = new Round(samples);
            rounds.forEach(earlier -> compare(earlier, round));
            rounds.add(round);
        }
        noise = disagreements.getN() == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(disagreements.getPercentile(50) / MEDIAN_OF_FOUR_ERRORS);
        fit();
    }

    int count() {
        return rounds.size();
    }

    int samples(int threads) {
        return roundsWith(threads).size();
    }

    /** At the usual pace, for each size that has been in a round. */
    Map<Integer, Double> throughputs() {
        return Map.copyOf(throughputs);
    }

    /** How fast the machine was in a round, against the usual. */
    double pace(int round) {
        return rounds.get(round).pace;
    }

    /** One sample's standard deviation, as a share of it. Known once two rounds have had two sizes in common. */
    OptionalDouble noise() {
        return noise;
    }

    /** Whether the noise rests on enough comparisons that they cannot all have agreed by luck. */
    boolean isNoiseCertain() {
        return disagreements.getN() >= ENOUGH_COMPARISONS;
    }

    // Pace moves all sizes alike, so what changes the ratio of two sizes from one round to the next is noise.
    private void compare(Round earlier, Round later) {
        double[] changes = later.samples.keySet().stream()
                .filter(earlier.samples::containsKey)
                .mapToDouble(threads -> Math.log(later.sample(threads) / earlier.sample(threads)))
                .toArray();
        for (int one = 0; one < changes.length; one++) {
            for (int other = 0; other < one; other++) {
                disagreements.addValue(Math.abs(changes[one] - changes[other]));
            }
        }
    }

    private void fit() {
        rounds.stream()
                .flatMap(round -> round.samples.keySet().stream())
                .distinct()
                .forEach(this::fitThroughput);
        for (int pass = 0; pass < FITTING_PASSES; pass++) {
            rounds.forEach(this::fitPace);
            double usual = new Median()
                    .evaluate(rounds.stream().mapToDouble(round -> round.pace).toArray());
            rounds.forEach(round -> round.pace /= usual);
            Set.copyOf(throughputs.keySet()).forEach(this::fitThroughput);
        }
    }

    private void fitThroughput(int threads) {
        throughputs.put(
                threads,
                typical(roundsWith(threads).stream().mapToDouble(round -> round.sample(threads) / round.pace)));
    }

    private void fitPace(Round round) {
        double apparent = typical(throughputs.entrySet().stream()
                .filter(size -> round.samples.containsKey(size.getKey()))
                .mapToDouble(size -> round.sample(size.getKey()) / size.getValue()));
        // To correct for an odd pace that is only noise would spread that noise to the other sizes.
        round.pace = Leeway.USUAL.towards(1, apparent, noise.orElse(0) / Math.sqrt(round.samples.size()));
    }

    private List<Round> roundsWith(int threads) {
        return rounds.stream()
                .filter(round -> round.samples.containsKey(threads))
                .toList();
    }

    /** The mean of the middle half, so that a sample which another process disturbed does not count. */
    private static double typical(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        int quarter = (sorted.length + 1) / 4;
        return StatUtils.mean(sorted, quarter, sorted.length - 2 * quarter);
    }
}
