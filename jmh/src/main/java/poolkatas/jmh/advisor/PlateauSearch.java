package poolkatas.jmh.advisor;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;

/**
 * Finds the fewest threads that reach the plateau, measuring as few sizes as it can. The prediction only chooses where
 * to look first. Each step is decided afresh from the whole curve, so a second measurement that overturns a first also
 * overturns what was concluded from it.
 */
final class PlateauSearch {

    /** The share of the plateau that counts as reaching it. */
    static final double REACHED = 0.95;

    /** A size below this share is so near the line that it is worth a few more threads. */
    private static final double SAFELY_REACHED = 0.98;

    private static final double MARGIN = 1.12;
    private static final double GREATEST_MARGIN = 1.25;

    /** Climbing in strides keeps a wild prediction from piling a thousand threads on one lock. */
    private static final int STRIDE = 8;

    // The ratio between two neighbouring sizes that is close enough not to look between them.
    private static final double KNEE_GAP = 1.07;
    private static final double PEAK_GAP = 1.3;
    private static final double PLATEAU_GAP = 1.5;

    private static final int LEAST_SAMPLES = 6;
    private static final int MOST_SAMPLES = 12;

    /** After this many measurements, none is repeated: a very noisy task could use any amount of time. */
    private static final int REPEAT_BUDGET = 20;

    private final Curve curve = new Curve();
    private final int predicted;
    private final int limit;
    private int measurements;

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

    private PlateauSearch(int predicted, int limit) {
        this.predicted = Math.min(predicted, limit);
        this.limit = limit;
    }

    /** @param measure gives at least three samples of the throughput with that many threads */
    static Result run(int predicted, int limit, IntFunction<List<Double>> measure, BooleanSupplier hasTime) {
        PlateauSearch search = new PlateauSearch(predicted, limit);
        Optional<Integer> next = Optional.of(1);
        do {
            search.curve.add(next.get(), measure.apply(next.get()));
            search.measurements++;
            next = search.next();
        } while (next.isPresent() && hasTime.getAsBoolean());
        return new Result(search.curve, search.pick(), search.ending());
    }

    private Optional<Integer> next() {
        return climb().or(this::aroundPeak)
                .or(this::towardsKnee)
                .or(this::margin)
                .or(this::repeat);
    }

    private Optional<Integer> climb() {
        int largest = curve.sizes().last();
        if (largest == limit || !curve.stillRising()) {
            return Optional.empty();
        }
        if (largest >= predicted) {
            return Optional.of(Math.min(limit, 2 * largest));
        }
        int rung = predicted;
        while (rung > STRIDE * largest) {
            rung = (rung + STRIDE - 1) / STRIDE;
        }
        return Optional.of(rung);
    }

    // Contention can make throughput fall again, and then the top may lie between two measured sizes.
    private Optional<Integer> aroundPeak() {
        if (curve.share(curve.sizes().last()) < REACHED) {
            int peak = curve.fastest();
            return between(peak, above(peak), PEAK_GAP).or(() -> between(below(peak), peak, PEAK_GAP));
        }
        // Two sizes that look level can also be the two flanks of a peak.
        int edge = curve.fewestReaching(SAFELY_REACHED);
        return between(edge, above(edge), PLATEAU_GAP);
    }

    private Optional<Integer> towardsKnee() {
        return between(below(knee()), knee(), KNEE_GAP);
    }

    private Optional<Integer> margin() {
        return curve.share(pick()) >= SAFELY_REACHED || curve.sizes().contains(kneeWithMargin())
                ? Optional.empty()
                : Optional.of(kneeWithMargin());
    }

    // The answer rests on three sizes: the one that sets the plateau, and those on either side of the line.
    private Optional<Integer> repeat() {
        if (measurements >= REPEAT_BUDGET) {
            return Optional.empty();
        }
        List<Integer> decisive = List.of(curve.fastest(), knee(), below(knee()));
        // All take turns, even if only one is in doubt. A machine's speed drifts, and that must touch them alike.
        int wanted = decisive.stream().anyMatch(this::inDoubt) ? MOST_SAMPLES : LEAST_SAMPLES;
        return decisive.stream()
                .filter(threads -> curve.samples(threads).size() < wanted)
                .min(Comparator.comparingInt(threads -> curve.samples(threads).size()));
    }

    private boolean inDoubt(int threads) {
        double error = Math.hypot(
                curve.estimate(threads).error(), curve.estimate(curve.fastest()).error());
        return Math.abs(curve.share(threads) - REACHED) < error / curve.plateau();
    }

    private int knee() {
        return curve.fewestReaching(REACHED);
    }

    private int kneeWithMargin() {
        double threads = Math.min(Math.ceil(knee() * MARGIN), Math.floor(knee() * GREATEST_MARGIN));
        return (int) Math.min(limit, threads);
    }

    /** The first size from the knee on that is safely on the plateau; failing that, the last that reaches it. */
    private int pick() {
        List<Integer> candidates = curve.sizes().subSet(knee(), true, kneeWithMargin(), true).stream()
                .filter(threads -> curve.share(threads) >= REACHED)
                .toList();
        return candidates.stream()
                .filter(threads -> curve.share(threads) >= SAFELY_REACHED)
                .findFirst()
                .orElse(candidates.get(candidates.size() - 1));
    }

    private Ending ending() {
        if (climb().or(this::aroundPeak).or(this::towardsKnee).isPresent()) {
            return Ending.OUT_OF_TIME;
        }
        return curve.stillRising() && knee() * GREATEST_MARGIN > limit ? Ending.THREAD_LIMIT : Ending.PLATEAU;
    }

    private int above(int threads) {
        return Objects.requireNonNullElse(curve.sizes().higher(threads), threads);
    }

    private int below(int threads) {
        return Objects.requireNonNullElse(curve.sizes().lower(threads), threads);
    }

    private static Optional<Integer> between(int low, int high, double gap) {
        if (high - low < 2 || high <= low * gap) {
            return Optional.empty();
        }
        return Optional.of(Math.max(low + 1, (int) Math.round(Math.sqrt((double) low * high))));
    }
}
