package poolkatas.jmh.advisor;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import poolkatas.jmh.load.CpuUse;
import poolkatas.jmh.load.Headcount;
import poolkatas.jmh.load.Sample;

/** Answers from a formula at once, and keeps a clock of the time that real measurements would have taken. */
final class FormulaProbe implements Probe {

    private final List<Integer> measured = new ArrayList<>();
    private IntFunction<Sample> source = threads -> rateAlone(threads);
    private Look look = Look.BRIEF;
    private Duration elapsed = Duration.ZERO;

    /** A sample that tells nothing else. */
    static Sample rateAlone(double rate) {
        return new Sample(rate, Headcount.UNSEEN, CpuUse.UNSEEN);
    }

    /** Starts anew, with this throughput for each number of threads. No thread is seen to queue. */
    FormulaProbe following(IntToDoubleFunction throughput) {
        return sampling(
                threads -> new Sample(throughput.applyAsDouble(threads), new Headcount(threads, 0), CpuUse.UNSEEN));
    }

    /** Starts anew, with samples from this source. */
    FormulaProbe sampling(IntFunction<Sample> samples) {
        source = samples;
        measured.clear();
        elapsed = Duration.ZERO;
        return this;
    }

    @Override
    public List<Sample> measure(List<Integer> sizes, Look howLong) {
        look = howLong;
        elapsed = elapsed.plus(look.span);
        List<Sample> samples = new ArrayList<>();
        for (int threads : sizes) {
            measured.add(threads);
            elapsed = elapsed.plus(look.span).plus(look.rhythm);
            samples.add(source.apply(threads));
        }
        return samples;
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
