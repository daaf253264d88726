package poolkatas.jmh.advisor;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import poolkatas.jmh.advisor.Probe.Look;

/**
 * Finds the fewest threads that reach the plateau. It glances at the sizes that the {@link Scout} names, and then
 * measures the few on which the {@link Pick} rests in rounds, until noise is unlikely to overturn it.
 */
final class PlateauSearch {

    private static final int LEAST_ROUNDS = 3;
    private static final int SIZES_IN_A_ROUND = 4;
    private static final double STANDARD_ERRORS_OF_MARGIN = 2.5;

    /** A pick with next to no margin would never be certain, so it is measured only as well as one with this much. */
    private static final double LEAST_MARGIN = 0.015;

    /** After this time a fair precision is enough. */
    private static final Duration USUAL_TIME = Duration.ofSeconds(13);

    /** A standard error, as a share of the throughput. */
    private static final double FAIR_PRECISION = 0.1;

    /** A size within this ratio of another can stand in for it. */
    private static final double NEAR = 1.04;

    /** Samples that scatter this much are too brief for the task. Tasks of uneven length stay well below it. */
    private static final double ERRATIC = 0.5;

    /** With less time left, a second search with long looks would not get far enough. */
    private static final Duration TIME_FOR_LONG_LOOKS = Duration.ofSeconds(20);

    private final Curve curve = new Curve();
    private final Scout scout;
    private final Probe probe;
    private final Look look;
    private Duration lastSampleTime = Duration.ZERO;

    /** How a search ended. */
    enum Ending {
        PLATEAU,
        THREAD_LIMIT,
        OUT_OF_TIME
    }

    record Result(Curve curve, int threads, Ending ending) {
        double throughput() {
            return curve.throughput(threads);
        }
    }

    private PlateauSearch(int predicted, int limit, Probe probe, Look look) {
        this.scout = new Scout(curve, predicted, limit);
        this.probe = probe;
        this.look = look;
    }

    static Result run(int predicted, int limit, Duration timeLimit, Probe probe) {
        return new PlateauSearch(predicted, limit, probe, Look.BRIEF).search(timeLimit);
    }

    private Result search(Duration timeLimit) {
        do {
            scout.next().ifPresentOrElse(this::glance, this::round);
            if (look == Look.BRIEF && isErratic() && hasTime(TIME_FOR_LONG_LOOKS, timeLimit)) {
                return new PlateauSearch(Pick.from(curve).threads(), scout.limit(), probe, Look.LONG).search(timeLimit);
            }
        } while (!isSettled() && hasTime(nextStepTime(), timeLimit));
        return new Result(curve, Pick.from(curve).threads(), ending());
    }

    private boolean hasTime(Duration wanted, Duration timeLimit) {
        return probe.elapsed().plus(wanted).compareTo(timeLimit) < 0;
    }

    private Duration nextStepTime() {
        return lastSampleTime.multipliedBy(scout.next().isPresent() ? 1 : SIZES_IN_A_ROUND);
    }

    private void glance(int threads) {
        curve.addGlance(threads, measure(List.of(threads)).get(0));
    }

    private void round() {
        List<Integer> sizes = List.copyOf(deciding().descendingSet());
        List<Double> throughputs = measure(sizes);
        Map<Integer, Double> samples = new HashMap<>();
        for (int place = 0; place < sizes.size(); place++) {
            samples.put(sizes.get(place), throughputs.get(place));
        }
        curve.addRound(samples);
    }

    private List<Double> measure(List<Integer> sizes) {
        Duration before = probe.elapsed();
        List<Double> throughputs = probe.measure(sizes, look);
        lastSampleTime = probe.elapsed().minus(before).dividedBy(sizes.size());
        return throughputs;
    }

    /** The pick, the size that must fall short, and those that are or may yet be the fastest. */
    private NavigableSet<Integer> deciding() {
        Pick pick = Pick.from(curve);
        NavigableSet<Integer> sizes = new TreeSet<>(List.of(pick.threads(), tooFew(pick), curve.fastest()));
        // The end of the climb rests on the largest size, so a glance at it is not enough.
        if (curve.samples(curve.sizes().last()) == 0) {
            sizes.add(curve.sizes().last());
        }
        List<Integer> challengers = curve.sizes().stream()
                .filter(threads -> !sizes.contains(threads))
                .sorted(Comparator.comparingDouble(this::shareAtBest).reversed())
                .limit(SIZES_IN_A_ROUND - sizes.size())
                .toList();
        sizes.addAll(challengers);
        return sizes;
    }

    private int tooFew(Pick pick) {
        int wanted = Math.max(1, pick.tooFew());
        return curve.sizes().stream()
                .filter(threads -> threads <= wanted * NEAR && wanted <= threads * NEAR)
                .max(Comparator.comparingInt(curve::samples))
                .orElse(wanted);
    }

    private double shareAtBest(int threads) {
        return curve.share(threads) + 2 * error(threads);
    }

    private double error(int threads) {
        return curve.error(threads).orElse(0);
    }

    private boolean isErratic() {
        return curve.rounds() >= LEAST_ROUNDS && curve.noise().orElse(0) > ERRATIC;
    }

    private boolean isSettled() {
        if (scout.limit() == 1) {
            return true;
        }
        Pick pick = Pick.from(curve);
        if (scout.next().isPresent() || curve.samples(pick.threads()) == 0) {
            return false;
        }
        if (probe.elapsed().compareTo(USUAL_TIME) > 0) {
            return curve.noise().orElse(Double.POSITIVE_INFINITY) / Math.sqrt(curve.rounds()) <= FAIR_PRECISION;
        }
        double error = Math.hypot(error(pick.threads()), error(curve.fastest()));
        return curve.samples(pick.threads()) >= LEAST_ROUNDS
                && curve.samples(tooFew(pick)) > 0
                && Math.max(pick.margin(), LEAST_MARGIN) >= STANDARD_ERRORS_OF_MARGIN * error;
    }

    private Ending ending() {
        if (scout.next().isPresent()) {
            return Ending.OUT_OF_TIME;
        }
        return scout.ranOutOfRange() ? Ending.THREAD_LIMIT : Ending.PLATEAU;
    }
}
