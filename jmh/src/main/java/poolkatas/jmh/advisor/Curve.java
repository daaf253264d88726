package poolkatas.jmh.advisor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import poolkatas.jmh.measure.Estimate;

/** Throughput against threads, as far as it has been measured. */
final class Curve {

    /** Throughputs this close to one another are the same level. */
    private static final double FLAT = 0.03;

    private final NavigableMap<Integer, List<Double>> samples = new TreeMap<>();

    void add(int threads, List<Double> throughputs) {
        List<Double> all = samples.computeIfAbsent(threads, unused -> new ArrayList<>());
        all.addAll(throughputs);
        Collections.sort(all);
    }

    NavigableSet<Integer> sizes() {
        return Collections.unmodifiableNavigableSet(samples.navigableKeySet());
    }

    /** In ascending order. */
    List<Double> samples(int threads) {
        return samples.getOrDefault(threads, List.of());
    }

    /**
     * The mean of the better half of the samples. Another process, or a scheduler that leaves two threads on one core
     * for a while, can only slow an iteration down, and must not pass for a lack of threads.
     */
    double throughput(int threads) {
        List<Double> sorted = samples(threads);
        double sum = 0;
        for (double sample : sorted.subList(sorted.size() / 2, sorted.size())) {
            sum += sample;
        }
        return sum / (sorted.size() - sorted.size() / 2);
    }

    Estimate estimate(int threads) {
        return new Estimate(throughput(threads), Estimate.of(samples(threads)).error());
    }

    int fastest() {
        return Collections.max(sizes(), Comparator.comparingDouble(this::throughput));
    }

    /** The average of the top level. The single best figure would be the one that noise had flattered most. */
    double plateau() {
        double floor = throughput(fastest()) * (1 - FLAT);
        return sizes().stream()
                .mapToDouble(this::throughput)
                .filter(value -> value >= floor)
                .average()
                .orElseThrow();
    }

    double share(int threads) {
        return throughput(threads) / plateau();
    }

    int fewestReaching(double share) {
        return sizes().stream()
                .filter(threads -> share(threads) >= share)
                .findFirst()
                .orElseThrow();
    }

    /** Whether the largest size beats every size of half its threads or fewer, so that doubling may pay again. */
    boolean stillRising() {
        int largest = samples.lastKey();
        return sizes().headSet(largest / 2, true).stream()
                .allMatch(threads -> throughput(largest) > throughput(threads) * (1 + FLAT));
    }
}
