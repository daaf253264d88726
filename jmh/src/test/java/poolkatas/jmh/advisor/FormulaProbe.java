package poolkatas.jmh.advisor;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** Answers from a formula at once, and keeps a clock of the time that real measurements would have taken. */
final class FormulaProbe implements Probe {

    private final List<Integer> measured = new ArrayList<>();
    private IntToDoubleFunction curve = threads -> threads;
    private Look look = Look.BRIEF;
    private Duration elapsed = Duration.ZERO;

    /** Starts anew, with this throughput for each number of threads. */
    FormulaProbe following(IntToDoubleFunction throughput) {
        curve = throughput;
        measured.clear();
        elapsed = Duration.ZERO;
        return this;
    }

    @Override
    public List<Double> measure(List<Integer> sizes, Look howLong) {
        look = howLong;
        elapsed = elapsed.plus(look.span);
        List<Double> throughputs = new ArrayList<>();
        for (int threads : sizes) {
            measured.add(threads);
            elapsed = elapsed.plus(look.span).plus(look.rhythm);
            throughputs.add(curve.applyAsDouble(threads));
        }
        return throughputs;
    }

    @Override
    public Duration elapsed() {
        return elapsed;
    }

    /** The size of every sample so far. */
    List<Integer> measured() {
        return measured;
    }

    Look look() {
        return look;
    }
}
