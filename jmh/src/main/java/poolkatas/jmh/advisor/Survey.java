package poolkatas.jmh.advisor;

import static java.util.stream.Collectors.toCollection;

import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The tactic for samples that scatter too much to tell 95% from 100% in the time that there is. It measures what is
 * large enough to see: the slope, the plateau, and how far the curve falls short of the corner where the two would
 * meet. In a queue, that shortfall all but decides where 95% is reached, so the pick is read from the fitted curve.
 */
record Survey(Curve curve, KneeFit fit, Forecast forecast, int limit) implements Tactic {

    /** Where the slope is measured, as a share of the knee. */
    private static final double ON_SLOPE = 0.35;

    // As shares of the threads needed. A very round curve bends long after its knee, and is measured there.
    private static final double IN_BEND = 0.55;
    private static final double ON_PLATEAU = 2;

    /** The fit moves a little with each round, and the sizes need not follow it. */
    private static final double NEAR = 1.12;

    private static final int REPEATS = 5;

    /** The standard error at which the three sizes are known well enough. */
    private static final double PRECISE = 0.015;

    @Override
    public Optional<Integer> unexplored() {
        return Optional.empty();
    }

    @Override
    public NavigableSet<Integer> deciding() {
        double needed = fit.needed(limit);
        double knee = Math.min(fit.knee(), needed * Pick.MOST_EXCESS);
        // Beyond the sizes measured the fit is a guess, and a wild one could pile a thousand threads on one lock.
        int most = Math.min(limit, 2 * curve.sizes().last());
        return Stream.of(ON_SLOPE * knee, Math.max(knee, IN_BEND * needed), ON_PLATEAU * needed)
                .map(threads -> curve.standIn(Math.clamp(Math.round(threads), 1, most), NEAR))
                .collect(toCollection(TreeSet::new));
    }

    /** Starting and shrinking the pool take time in which nothing is counted. */
    @Override
    public int repeats() {
        return REPEATS;
    }

    @Override
    public int pick() {
        int fitted = Pick.safest(fit.needed(limit), limit);
        return forecast.isEnough() && forecast.threads() < fitted && mayReach(forecast.threads())
                ? forecast.threads()
                : fitted;
    }

    private boolean mayReach(int threads) {
        return curve.sizes().contains(threads)
                && Leeway.USUAL.towards(
                                1, curve.share(threads), curve.error(threads).orElseThrow())
                        >= Pick.REACHED;
    }

    @Override
    public boolean isFounded() {
        return pick() <= curve.sizes().last();
    }

    @Override
    public boolean isCertain() {
        return deciding().stream().allMatch(threads -> curve.error(threads).orElseThrow() <= PRECISE);
    }
}
