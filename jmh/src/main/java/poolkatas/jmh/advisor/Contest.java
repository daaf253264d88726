package poolkatas.jmh.advisor;

import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;

/**
 * The tactic for steady samples, and for a curve of any shape. It glances at the sizes that the {@link Scout} names,
 * and then sets the few on which the {@link Pick} rests against one another.
 */
record Contest(Curve curve, Scout scout) implements Tactic {

    private static final int LEAST_ROUNDS = 3;
    private static final int SIZES_IN_A_ROUND = 4;
    private static final double STANDARD_ERRORS_OF_MARGIN = 2.5;

    /** A pick with next to no margin would never be certain, so it is measured only as well as one with this much. */
    private static final double LEAST_MARGIN = 0.015;

    /** A size within this ratio of another can stand in for it. */
    private static final double NEAR = 1.04;

    @Override
    public Optional<Integer> unexplored() {
        return needsNoise() ? Optional.empty() : scout.next();
    }

    /** The pick, the size that must fall short, and those that are or may yet be the fastest. */
    @Override
    public NavigableSet<Integer> deciding() {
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

    /** The shorter a round, the less the machine's pace can change within it. */
    @Override
    public int repeats() {
        return needsNoise() ? LEAST_ROUNDS : 1;
    }

    @Override
    public int pick() {
        return Pick.from(curve).threads();
    }

    @Override
    public boolean isFounded() {
        return curve.samples(pick()) > 0;
    }

    @Override
    public boolean isCertain() {
        Pick pick = Pick.from(curve);
        double error = Math.hypot(error(pick.threads()), error(curve.fastest()));
        return curve.samples(pick.threads()) >= LEAST_ROUNDS
                && curve.samples(tooFew(pick)) > 0
                && Math.max(pick.margin(), LEAST_MARGIN) >= STANDARD_ERRORS_OF_MARGIN * error;
    }

    // Until the noise is known, the scout would chase every lucky glance.
    private boolean needsNoise() {
        return curve.noise().isEmpty() && curve.hasDip();
    }

    private int tooFew(Pick pick) {
        return curve.standIn(Math.max(1, Pick.tooFew(pick.threads())), NEAR);
    }

    private double shareAtBest(int threads) {
        return curve.share(threads) + 2 * error(threads);
    }

    private double error(int threads) {
        return curve.error(threads).orElse(0);
    }
}
