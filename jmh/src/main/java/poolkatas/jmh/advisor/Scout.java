package poolkatas.jmh.advisor;

import java.util.Optional;

/**
 * Says which size to try next, until the curve's shape is known where it matters. Each step is decided afresh from the
 * whole curve, so a measurement that overturns an earlier one also overturns what was concluded from it.
 *
 * @param predicted only chooses where to look first
 */
record Scout(Curve curve, int predicted, int limit) {

    private static final double ON_PLATEAU = Pick.LINE + Pick.AMPLE_MARGIN;

    /** Climbing in strides keeps a wild prediction from piling a thousand threads on one lock. */
    private static final int STRIDE = 8;

    /** Doubling the threads for a smaller gain than this ends the climb. */
    private static final double FLAT = 1.015;

    /** The curve counts as straight while each thread does at least this share of what it does alone. */
    private static final double STRAIGHT = 0.8;

    /** A size with less than this share of the best is too far from the knee to bisect from. */
    private static final double FAR_BELOW = 0.8;

    // The ratio between two neighbouring sizes that is close enough not to look between them.
    private static final double KNEE_GAP = 1.12;
    private static final double PLATEAU_GAP = 1.5;
    private static final double LEAST_GAP = 1.03;

    Optional<Integer> next() {
        if (curve.sizes().isEmpty()) {
            return Optional.of(1);
        }
        // Far past the knee a measurement is slow and tells little, so after overshooting, look back first.
        return towardsKnee()
                .filter(threads -> 2 * threads <= curve.sizes().last())
                .or(this::climb)
                .or(this::pastPeak)
                .or(this::towardsKnee)
                .or(this::pastKnee)
                .or(this::alongPlateau);
    }

    /** Whether the largest size beats every size of half its threads or fewer, so that doubling may pay again. */
    private boolean stillRising() {
        int largest = curve.sizes().last();
        return curve.sizes().headSet(largest / 2, true).stream()
                .allMatch(threads -> curve.throughput(largest) > curve.throughput(threads) * FLAT);
    }

    /** Whether the range ends too soon after the knee to tell that it is one. */
    boolean ranOutOfRange() {
        return stillRising() && knee() * Pick.MOST_EXCESS > limit;
    }

    private Optional<Integer> climb() {
        int largest = curve.sizes().last();
        if (largest == limit || !stillRising()) {
            return Optional.empty();
        }
        boolean bending = curve.throughput(largest) < STRAIGHT * largest * curve.throughput(1);
        int next = bending || 2 * largest >= predicted ? 2 * largest : Math.min(predicted, STRIDE * largest);
        return Optional.of(Math.min(limit, next));
    }

    // Where too many threads do harm, the curve may go on rising for a while after the best size so far.
    private Optional<Integer> pastPeak() {
        int peak = curve.fastest();
        int low = curve.below(peak);
        int high = curve.above(peak);
        double slope = low == peak ? 1.0 / peak : (1 - curve.share(low)) / (peak - low);
        boolean mayHideMore = slope * (high - 1 - peak) > Pick.AMPLE_MARGIN;
        return curve.share(high) < Pick.REACHED && mayHideMore ? between(peak, high, LEAST_GAP) : Optional.empty();
    }

    private Optional<Integer> towardsKnee() {
        int knee = knee();
        int low = curve.below(knee);
        // By Little's law, if tasks get no slower than they are with the lower size. They seldom get faster.
        int least = (int) Math.ceil(low * ON_PLATEAU / curve.share(low));
        if (least * LEAST_GAP >= knee) {
            return Optional.empty();
        }
        return between(low, knee, KNEE_GAP)
                .map(middle -> curve.share(low) < FAR_BELOW ? least : Math.max(least, middle));
    }

    // A knee that only just reaches the line needs a slightly larger size beside it to choose from.
    private Optional<Integer> pastKnee() {
        int knee = knee();
        int step = (int) Math.ceil(knee * KNEE_GAP);
        boolean room = step * LEAST_GAP < curve.above(knee);
        return curve.share(knee) < ON_PLATEAU && room ? Optional.of(step) : Optional.empty();
    }

    // Two sizes that look level can also be the two flanks of a peak.
    private Optional<Integer> alongPlateau() {
        int edge = curve.fewestReaching(ON_PLATEAU);
        return between(edge, curve.above(edge), PLATEAU_GAP);
    }

    private int knee() {
        return curve.fewestReaching(Pick.REACHED);
    }

    private static Optional<Integer> between(int low, int high, double gap) {
        if (high - low < 2 || high <= low * gap) {
            return Optional.empty();
        }
        return Optional.of(Math.max(low + 1, (int) Math.round(Math.sqrt((double) low * high))));
    }
}
