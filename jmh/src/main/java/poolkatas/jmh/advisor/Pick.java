package poolkatas.jmh.advisor;

import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * A size to recommend. It makes two promises: it reaches {@link #REACHED} of the best throughput, and it has at most
 * {@link #MOST_EXCESS} times the threads that this takes.
 *
 * @param margin by what share of the best throughput the weaker promise holds
 */
record Pick(int threads, double margin) {

    static final double REACHED = 0.95;
    static final double MOST_EXCESS = 1.25;

    /** No thread is added for a margin beyond this. */
    static final double AMPLE_MARGIN = 0.03;

    /** Margins count from a little above the promise, because the best size may be one that was never measured. */
    static final double LINE = REACHED + 0.005;

    // A thread too few costs throughput, and one too many only memory. So where noise leaves a doubt, the line is drawn
    // a little higher, and an estimate of the threads needed is raised by a ratio.
    private static final double CAUTIOUS_LINE = LINE + 0.007;
    private static final double CAUTION = 1.02;

    /** The measured size with the widest margin, and of those with an ample one, the smallest. */
    static Pick from(Curve curve) {
        return curve.sizes().stream()
                .filter(threads -> curve.share(threads) >= REACHED)
                .map(threads -> of(threads, curve))
                .max(Comparator.comparingDouble(Pick::margin).thenComparing(Pick::threads, Comparator.reverseOrder()))
                .orElseThrow();
    }

    /** The size that keeps both promises even if the number of threads needed is furthest from this estimate. */
    static int safest(double estimate, int limit) {
        double needed = CAUTION * estimate;
        return IntStream.rangeClosed(1, limit)
                .boxed()
                .max(Comparator.comparingDouble(threads -> Math.min(threads / needed, needed / tooFew(threads))))
                .orElseThrow();
    }

    /** The largest size that must fall short, for the second promise to hold. */
    static int tooFew(int threads) {
        return (int) Math.ceil(threads / MOST_EXCESS) - 1;
    }

    private static Pick of(int threads, Curve curve) {
        int tooFew = tooFew(threads);
        double bestOfTooFew =
                curve.sizes().headSet(tooFew).stream().mapToDouble(curve::share).reduce(curve.share(tooFew), Math::max);
        double line =
                Leeway.USUAL.towards(CAUTIOUS_LINE, LINE, curve.error(threads).orElse(0));
        double margin = Math.min(curve.share(threads) - line, line - bestOfTooFew);
        return new Pick(threads, Math.min(margin, AMPLE_MARGIN));
    }
}
