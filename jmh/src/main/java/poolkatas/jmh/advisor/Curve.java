package poolkatas.jmh.advisor;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import poolkatas.jmh.advisor.Logbook.Glance;
import poolkatas.jmh.load.Sample;

/**
 * Throughput against threads, as far as it has been measured. A glance is one sample of a size by itself. It stands
 * until the size has been in one of the {@link Rounds}, which are fairer. Very noisy samples all count alike, in a
 * {@link Tally}.
 */
final class Curve {

    /** Above this noise the few percent that decide a pick cannot be seen, and the machine's pace hardly matters. */
    private static final double NOISY = 0.04;

    /** A {@link Survey} also samples the slope, which is steadier, so the noise seems to fall once it has begun. */
    private static final double STILL_NOISY = 0.025;

    private final Logbook logbook = new Logbook();
    private final NavigableMap<Integer, Double> throughputs = new TreeMap<>();
    private Map<Integer, Glance> glances = logbook.glances();
    private Rounds rounds = logbook.rounds();
    private Tally tally = logbook.tally();
    private boolean noisy;
    private Optional<KneeFit> trustedFit = Optional.empty();

    void addGlance(int threads, Sample sample) {
        logbook.addGlance(threads, sample);
        redraw();
    }

    void addRounds(List<Map<Integer, Sample>> more) {
        logbook.addRounds(more);
        redraw();
    }

    private void redraw() {
        glances = logbook.glances();
        rounds = logbook.rounds();
        tally = logbook.tally();
        noisy = noise().orElse(0) > (noisy ? STILL_NOISY : NOISY);
        throughputs.putAll(noisy ? tally.means() : atUsualPace());
        trustedFit = Optional.empty();
        if (noise().orElse(0) > 0) {
            smooth();
        }
    }

    private Map<Integer, Double> atUsualPace() {
        Map<Integer, Double> paced = new HashMap<>();
        glances.forEach((threads, glance) -> paced.put(
                threads, glance.throughput() / (rounds.count() == 0 ? 1 : rounds.pace(glance.nearestRound()))));
        paced.putAll(rounds.throughputs());
        return paced;
    }

    // Otherwise the best size would be the one that noise had flattered most. A figure moves only as far as its noise
    // allows, so a curve of some other shape keeps it.
    private void smooth() {
        List<KneeFit.Point> points = sizes().stream()
                .map(threads -> new KneeFit.Point(
                        threads, throughput(threads), error(threads).orElseThrow()))
                .toList();
        KneeFit fit = fit(points);
        for (KneeFit.Point point : points) {
            int threads = point.threads();
            throughputs.put(threads, Leeway.WIDE.towards(fit.throughput(threads), point.throughput(), point.error()));
        }
        // A stray glance is no reason to doubt the shape. A size that keeps off it is.
        boolean fits = sizes().stream()
                .filter(threads -> samples(threads) > 1)
                .allMatch(threads -> throughput(threads) == fit.throughput(threads));
        trustedFit = fits && noisy ? Optional.of(fit) : Optional.empty();
    }

    // Steady samples show the knee better than a rule drawn from typical queues can.
    private KneeFit fit(List<KneeFit.Point> points) {
        KneeFit plain = KneeFit.through(points);
        Optional<KneeFit.Need> counted = noisy ? logbook.census().need(plain.knee()) : Optional.empty();
        return counted.map(need -> KneeFit.through(points, need)).orElse(plain);
    }

    /** The fitted curve, if the samples are too noisy to go by alone and do not contradict it. */
    Optional<KneeFit> trustedFit() {
        return trustedFit;
    }

    /** Whether a size is clearly slower than both a smaller and a larger one, which little but noise explains. */
    boolean hasDip() {
        return sizes().stream().anyMatch(this::isDip);
    }

    private boolean isDip(int threads) {
        double bestBelow = Collections.max(throughputs.headMap(threads, true).values());
        double bestAbove = Collections.max(throughputs.tailMap(threads, true).values());
        return throughput(threads) < Pick.REACHED * Math.min(bestBelow, bestAbove);
    }

    /** See {@link Logbook#isCorrected}. */
    boolean isCorrected() {
        return logbook.isCorrected();
    }

    int rounds() {
        return rounds.count();
    }

    /** See {@link Tally#stalledSizes}. */
    long stalledSizes() {
        return tally.stalledSizes();
    }

    /** How many rounds the size has been in. */
    int samples(int threads) {
        return rounds.samples(threads);
    }

    /** See {@link Rounds#noise}. */
    OptionalDouble noise() {
        return rounds.noise().stream()
                .map(noise -> rounds.isNoiseCertain() ? noise : Math.max(noise, scatterOfGlances()))
                .findAny();
    }

    // A second opinion, which errs on the high side, because the machine's drift is part of it.
    private double scatterOfGlances() {
        DescriptiveStatistics gaps = new DescriptiveStatistics();
        rounds.throughputs().forEach((threads, throughput) -> {
            Glance glance = glances.get(threads);
            if (glance != null) {
                gaps.addValue(Math.abs(Math.log(glance.throughput() / throughput)));
            }
        });
        return gaps.getN() == 0 ? 0 : gaps.getPercentile(50);
    }

    /** The standard error of a size's throughput, as a share of it. */
    OptionalDouble error(int threads) {
        return noise().stream()
                .map(noise -> noisy ? tally.error(threads, noise) : noise / Math.sqrt(Math.max(1, samples(threads))))
                .findAny();
    }

    NavigableSet<Integer> sizes() {
        return Collections.unmodifiableNavigableSet(throughputs.navigableKeySet());
    }

    /** Of the sizes within a ratio of the wanted one, that with the most samples. Failing that, the wanted one. */
    int standIn(int wanted, double ratio) {
        return sizes().stream()
                .filter(threads -> threads <= wanted * ratio && wanted <= threads * ratio)
                .max(Comparator.comparingInt(this::samples))
                .orElse(wanted);
    }

    /** The next measured size up, or the same if there is none. */
    int above(int threads) {
        return Objects.requireNonNullElse(throughputs.higherKey(threads), threads);
    }

    /** The next measured size down, or the same if there is none. */
    int below(int threads) {
        return Objects.requireNonNullElse(throughputs.lowerKey(threads), threads);
    }

    /** For a size between two measured ones, what the straight line between them gives. */
    double throughput(int threads) {
        Double measured = throughputs.get(threads);
        if (measured != null) {
            return measured;
        }
        Map.Entry<Integer, Double> low = Objects.requireNonNullElse(throughputs.lowerEntry(threads), Map.entry(0, 0.0));
        Map.Entry<Integer, Double> high = Objects.requireNonNull(throughputs.higherEntry(threads));
        double part = (double) (threads - low.getKey()) / (high.getKey() - low.getKey());
        return low.getValue() + part * (high.getValue() - low.getValue());
    }

    int fastest() {
        return Collections.max(sizes(), Comparator.comparingDouble(this::throughput));
    }

    /** Of the best throughput measured. */
    double share(int threads) {
        return throughput(threads) / throughput(fastest());
    }

    int fewestReaching(double share) {
        return sizes().stream()
                .filter(threads -> share(threads) >= share)
                .findFirst()
                .orElseThrow();
    }
}
