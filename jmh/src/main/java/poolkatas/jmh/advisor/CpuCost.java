package poolkatas.jmh.advisor;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.StatUtils;
import poolkatas.jmh.load.Sample;

/**
 * Takes out of a sample what its tasks happened to cost. Where the cores are the limit, throughput is how busy they
 * are, over a task's CPU time. Threads decide the first. The second swings with the machine's speed and the luck of the
 * draw, and by several times as much. So a sample is read as if its tasks had cost the usual CPU time.
 *
 * @param sways for each size that is corrected, by how many percent its throughput falls if tasks cost 1% more
 * @param usual in seconds for each task
 * @param scatter the standard deviation of one sample's cost, as a share of it
 */
record CpuCost(Map<Integer, Double> sways, double usual, double scatter) {

    static final CpuCost IGNORED = new CpuCost(Map.of(), 0, 0);

    /** Cores with time to spare absorb a dearer task. Measured, the sway is near this power of their busy share. */
    private static final int POWER_OF_BUSY_SHARE = 4;

    /** With less sway the limit is probably not the cores, and a correction would only add noise. */
    private static final double LEAST_SWAY = 1.0 / 3;

    /** Corrects nothing unless the sizes agree on the cost, and their samples scatter less for it. */
    static CpuCost of(Map<Integer, List<Sample>> samples) {
        Map<Integer, Double> sways = new HashMap<>();
        samples.forEach((threads, ofSize) -> sways.put(threads, sway(threads, ofSize)));
        sways.values().removeIf(sway -> sway < LEAST_SWAY);
        Map<Integer, List<Sample>> swayed = new HashMap<>(samples);
        swayed.keySet().retainAll(sways.keySet());
        if (swayed.values().stream().allMatch(ofSize -> ofSize.size() == 1)) {
            return IGNORED;
        }
        double[] costs = values(swayed.values().stream().flatMap(List::stream).toList(), CpuCost::secondsForEachTask);
        CpuCost cost = new CpuCost(
                sways,
                StatUtils.percentile(costs, 50),
                scatterWithinSizes(swayed, (threads, sample) -> Math.log(secondsForEachTask(sample))));
        boolean helps = cost.scatterOfRates(swayed) < IGNORED.scatterOfRates(swayed);
        return helps && swayed.values().stream().allMatch(cost::isUsual) ? cost : IGNORED;
    }

    /** The sample's rate, had its tasks cost the usual, or as near to that as the scatter explains. */
    double rate(int threads, Sample sample) {
        Double sway = sways.get(threads);
        if (sway == null) {
            return sample.rate();
        }
        double cost = secondsForEachTask(sample);
        return sample.rate() * Math.pow(cost / Leeway.WIDE.towards(usual, cost, scatter), sway);
    }

    // If not, threads change the cost, as when they spin or crowd a cache, and that is part of the answer. One odd
    // sample may have been the machine's.
    private boolean isUsual(List<Sample> ofSize) {
        double mean = StatUtils.geometricMean(values(ofSize, CpuCost::secondsForEachTask));
        return ofSize.size() == 1 || Leeway.WIDE.towards(usual, mean, scatter / Math.sqrt(ofSize.size())) == usual;
    }

    // However idle the cores, a thread loses time for the share of it that it computes.
    private static double sway(int threads, List<Sample> samples) {
        double[] busyCores = values(samples, sample -> sample.cpu().busyCores());
        double busyShare = StatUtils.mean(values(samples, sample -> sample.cpu().busyShare()));
        double sway = Math.max(Math.pow(busyShare, POWER_OF_BUSY_SHARE), StatUtils.mean(busyCores) / threads);
        // A coarse CPU clock may not have moved, and then the cost is unknown.
        return StatUtils.min(busyCores) > 0 ? Math.min(1, sway) : 0;
    }

    private double scatterOfRates(Map<Integer, List<Sample>> samples) {
        return scatterWithinSizes(samples, (threads, sample) -> Math.log(rate(threads, sample)));
    }

    /** The standard deviation of a figure among samples of the same size. */
    private static double scatterWithinSizes(
            Map<Integer, List<Sample>> samples, ToDoubleBiFunction<Integer, Sample> figure) {
        double squares = 0;
        int repeats = 0;
        for (Map.Entry<Integer, List<Sample>> size : samples.entrySet()) {
            double[] figures = values(size.getValue(), sample -> figure.applyAsDouble(size.getKey(), sample));
            squares += StatUtils.populationVariance(figures) * figures.length;
            repeats += figures.length - 1;
        }
        return Math.sqrt(squares / repeats);
    }

    private static double secondsForEachTask(Sample sample) {
        return sample.cpu().busyCores() / sample.rate();
    }

    private static double[] values(Collection<Sample> samples, ToDoubleFunction<Sample> figure) {
        return samples.stream().mapToDouble(figure).toArray();
    }
}
