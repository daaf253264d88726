package poolkatas.jmh.advisor;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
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

    private static final double USUAL_ROUNDNESS = 0.16;
    private static final double SPREAD_OF_ROUNDNESS = 0.05;
    private static final double SPREAD_OF_SAG = 0.02;

    private static final int MOST_STEPS = 400;

    /** @param error the standard error, as a share of the throughput */
    record Point(int threads, double throughput, double error) {}

    static KneeFit through(List<Point> points) {
        double best = Collections.max(points, Comparator.comparingDouble(Point::throughput))
                .throughput();
        double bestForOneThread = points.stream()
                .mapToDouble(point -> point.throughput() / point.threads())
                .max()
                .orElseThrow();
        double[] guess = {Math.log(best), Math.log(best / bestForOneThread), USUAL_ROUNDNESS, 0};
        return of(new SimplexOptimizer(new SimpleValueChecker(0, 0.001, MOST_STEPS))
                .optimize(
                        new ObjectiveFunction(values -> of(values).misfit(points)),
                        GoalType.MINIMIZE,
                        new InitialGuess(guess),
                        new NelderMeadSimplex(guess.length, 0.1),
                        MaxEval.unlimited())
                .getPoint());
    }

    // The optimiser knows no bounds, so any four numbers must make a curve.
    private static KneeFit of(double[] values) {
        return new KneeFit(Math.exp(values[0]), Math.exp(values[1]), 0.01 + Math.abs(values[2]), Math.abs(values[3]));
    }

    double throughput(int threads) {
        double load = threads / knee;
        double sharp = Math.min(load, 1);
        double rounding = Math.pow(1 + Math.pow(Math.min(load, 1 / load), 1 / roundness), -roundness);
        return plateau * sharp * rounding * Math.pow(1 + load, -sag);
    }

    private double misfit(List<Point> points) {
        // What is usual counts as two more measurements. They matter only where the real ones are very noisy.
        double sum = penalty((roundness - USUAL_ROUNDNESS) / SPREAD_OF_ROUNDNESS) + penalty(sag / SPREAD_OF_SAG);
        for (Point point : points) {
            sum += penalty(Math.log(point.throughput() / throughput(point.threads())) / point.error());
        }
        return sum;
    }

    private static double penalty(double standardErrors) {
        double off = Math.abs(standardErrors);
        return off < FULL_PULL ? off * off : FULL_PULL * (2 * off - FULL_PULL);
    }
}
