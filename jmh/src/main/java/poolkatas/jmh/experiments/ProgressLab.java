package poolkatas.jmh.experiments;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.function.LongSupplier;
import poolkatas.jmh.measure.Lab;
import poolkatas.jmh.measure.Measurement;
import poolkatas.jmh.measure.Trial;

/** Says, before each trial, how far the experiment has come and how long the rest should take. */
final class ProgressLab implements Lab {

    private final Lab lab;
    private final PrintWriter log;
    private final LongSupplier nanoClock;
    private long spentNanos;
    private int done;
    private int left;

    ProgressLab(Lab lab, PrintWriter log, LongSupplier nanoClock) {
        this.lab = lab;
        this.log = log;
        this.nanoClock = nanoClock;
    }

    @Override
    public void expect(int trials) {
        left = trials;
    }

    @Override
    public Measurement measure(Trial trial) {
        // An experiment whose later trials depend on its earlier ones may have expected too few.
        left = Math.max(1, left);
        Duration each = done == 0 ? trial.schedule().length() : Duration.ofNanos(spentNanos / done);
        log.println("[" + (done + 1) + "/" + (done + left) + ", about "
                + each.multipliedBy(left).toSeconds() + " s left] " + trial.describe());
        long start = nanoClock.getAsLong();
        Measurement measurement = lab.measure(trial);
        spentNanos += nanoClock.getAsLong() - start;
        done++;
        left--;
        return measurement;
    }
}
