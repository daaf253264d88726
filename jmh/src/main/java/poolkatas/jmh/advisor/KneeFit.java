package poolkatas.jmh.advisor;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleValueChecker;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.NelderMeadSimplex;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.SimplexOptimizer;

/**
 * The usual shape of throughput against threads, fitted to all measurements at once: a straight rise, a knee that is
 * more or less round, and a plateau that may sag. Through it each size borrows precision from its neighbours.
 */
record KneeFit(double plateau, double knee, double roundness, double sag) {

    /** A point further off than this many standard errors pulls no harder, as in Huber's regression. */
    private static final double FULL_PULL = 1.5;

    // From simulated queues: one or many servers, shards, two in a row, read-write locks, even and uneven tasks.
    private static final double USUAL_ROUNDNESS = 0.28;
    private static final double SPREAD_OF_LOG_ROUNDNESS = 0.5;
    private static final double TAIL_PER_ROUNDNESS = 0.2;

    /** The roundness where a task holds a core or a connection from start to end, however uneven its length. */
    private static final double CORNER = 0.02;

    /** Up to this knee a corner is as likely as a bend. Beyond it, the odds fall in proportion. */
    private static final double USUAL_CORNER = 2;

    private static final double SPREAD_OF_SAG = 0.01;

    private static final int MOST_STEPS = 400;

    /** @param error the standard error, as a share of the throughput */
    record Point(int threads, double throughput, double error) {}

    /**
     * What other evidence says of the threads that reach {@link Pick#REACHED} of the plateau.
     *
     * @param error the standard error, as a share of the threads
     */
    record Need(double threads, double error) {}

    static KneeFit through(List<Point> points) {
        return best(points, fit -> fit.misfit(points));
    }

    static KneeFit through(List<Point> points, Need need) {
        return best(
                points,
                fit -> fit.misfit(points) + penalty(Math.log(fit.nearPlateau() / need.threads()) / need.error()));
    }

    /** The better of two fits: one with a corner, and one with a round knee. */
    private static KneeFit best(List<Point> points, ToDoubleFunction<KneeFit> misfit) {
        double best = Collections.max(points, Comparator.comparingDouble(Point::throughput))
                .throughput();
        double bestForOneThread = points.stream()
                .mapToDouble(point -> point.throughput() / point.threads())
                .max()
                .orElseThrow();
        double[] guess = {Math.log(best), Math.log(best / bestForOneThread), 0, Math.log(USUAL_ROUNDNESS)};
        return Stream.of(optimise(Arrays.copyOf(guess, 3), misfit), optimise(guess, misfit))
                .min(Comparator.comparingDouble(misfit))
                .orElseThrow();
    }

    private static KneeFit optimise(double[] guess, ToDoubleFunction<KneeFit> misfit) {
        return of(new SimplexOptimizer(new SimpleValueChecker(0, 0.001, MOST_STEPS))
                .optimize(
                        new ObjectiveFunction(values -> misfit.applyAsDouble(of(values))),
                        GoalType.MINIMIZE,
                        new InitialGuess(guess),
                        new NelderMeadSimplex(guess.length, 0.1),
                        MaxEval.unlimited())
                .getPoint());
    }

    // The optimiser knows no bounds, so any numbers must make a curve. Without a fourth, it has a corner.
    private static KneeFit of(double[] values) {
        double roundness = values.length > 3 ? Math.exp(values[3]) : CORNER;
        return new KneeFit(Math.exp(values[0]), Math.exp(values[1]), roundness, Math.abs(values[2]));
    }

    /**
     * The rise is a root of the Burr distribution function. It starts as the straight line through the knee, and closes
     * in on the plateau the more slowly the rounder the knee is.
     */
    double throughput(int threads) {
        double load = threads / knee;
        double tail = TAIL_PER_ROUNDNESS * roundness;
        double power = Math.pow(load, 1 / roundness);
        // A very sharp knee makes the power too small for a double, where the curve is straight anyway.
        double rise =
                power < Double.MIN_NORMAL ? load : Math.pow(-Math.expm1(-Math.log1p(tail * power) / tail), roundness);
        return plateau * rise * Math.pow(1 + load, -sag);
    }

    // Where the rise reaches the promised share: the formula above, solved for the threads.
    private double nearPlateau() {
        double tail = TAIL_PER_ROUNDNESS * roundness;
        double power = Math.expm1(-tail * Math.log1p(-Math.pow(Pick.REACHED, 1 / roundness))) / tail;
        return knee * Math.pow(power, roundness);
    }

    /** The threads that reach {@link Pick#REACHED} of the best size up to the limit. It need not be a whole number. */
    double needed(int limit) {
        double enough = Pick.REACHED
                * IntStream.rangeClosed(1, limit)
                        .mapToDouble(this::throughput)
                        .max()
                        .orElseThrow();
        int threads = 1;
        while (throughput(threads) < enough) {
            threads++;
        }
        return threads - (throughput(threads) - enough) / (throughput(threads) - throughput(threads - 1));
    }

    private double misfit(List<Point> points) {
        // What is usual counts as two more measurements. They matter only where the real ones are very noisy.
        double sum = oddness() + penalty(sag / SPREAD_OF_SAG);
        for (Point point : points) {
            sum += penalty((point.throughput() / throughput(point.threads()) - 1) / point.error());
        }
        return sum;
    }

    private double oddness() {
        return roundness == CORNER
                ? 2 * Math.log(Math.max(1, knee / USUAL_CORNER))
                : penalty(Math.log(roundness / USUAL_ROUNDNESS) / SPREAD_OF_LOG_ROUNDNESS);
    }

    private static double penalty(double standardErrors) {
        double off = Math.abs(standardErrors);
        return off < FULL_PULL ? off * off : FULL_PULL * (2 * off - FULL_PULL);
    }
}
