package poolkatas.jmh.advisor;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.math3.stat.StatUtils;
import poolkatas.jmh.load.Headcount;

/**
 * Works out the threads needed from how many are at work while others queue. A pool with threads to spare shows at each
 * moment how many its bottleneck lets through. If that is always 8, then 8 will do. If it swings between 4 and 12, a
 * pool of 8 misses the good moments and still has the bad ones, so it takes more. This can be seen in seconds, where
 * the same loss is buried in the noise of the throughput.
 */
final class Census {

    /** With more than this share of its threads at work, a pool is too small to show the good moments. */
    private static final double CROWDED = 0.6;

    // From simulated queues. As with any buffer, the spare room that it takes grows almost as the variance does.
    private static final double SPARE_PER_SWING = 3;
    private static final double POWER_OF_SWING = 1.7;
    private static final double LEAST_ERROR = 0.02;
    private static final double ERROR_PER_SWING = 0.2;

    /** How far the threads at work may be from the knee, as a ratio, and still be held back by the same limit. */
    private static final double SAME_LIMIT = 1.35;

    private final NavigableMap<Integer, List<Headcount>> sizes = new TreeMap<>();

    void add(int threads, Headcount headcount) {
        sizes.computeIfAbsent(threads, _ -> new ArrayList<>()).add(headcount);
    }

    /**
     * Nothing if the queue is out of sight: in a server, in a sleep, or for the cores.
     *
     * @param knee the plateau over one thread's throughput. By Little's law, that many threads are at work on it
     */
    Optional<KneeFit.Need> need(double knee) {
        List<Headcount> crowded = sizes.entrySet().stream()
                .filter(size -> StatUtils.mean(means(size.getValue())) <= CROWDED * size.getKey())
                .flatMap(size -> size.getValue().stream())
                .toList();
        if (crowded.isEmpty() || waitsWhenAlone()) {
            return Optional.empty();
        }
        double atWork = StatUtils.mean(means(crowded));
        if (atWork > knee * SAME_LIMIT || knee > atWork * SAME_LIMIT) {
            return Optional.empty();
        }
        double variance = StatUtils.populationVariance(means(crowded))
                + crowded.stream().mapToDouble(Headcount::variance).average().orElseThrow();
        double swing = Math.sqrt(variance) / atWork;
        double spare = SPARE_PER_SWING * Math.pow(swing, POWER_OF_SWING);
        return Optional.of(new KneeFit.Need(atWork * (Pick.REACHED + spare), LEAST_ERROR + ERROR_PER_SWING * swing));
    }

    // Then some of what looks like queueing is the task's own wait, such as for a future.
    private boolean waitsWhenAlone() {
        return StatUtils.mean(means(sizes.firstEntry().getValue())) < Pick.REACHED * sizes.firstKey();
    }

    private static double[] means(List<Headcount> headcounts) {
        return headcounts.stream().mapToDouble(Headcount::mean).toArray();
    }
}
