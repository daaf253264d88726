package poolkatas.jmh.advisor;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import poolkatas.jmh.advisor.Probe.Look;
import poolkatas.jmh.load.Sample;

/**
 * Finds the fewest threads that reach the plateau. It measures what its {@link Tactic} asks for, until noise is
 * unlikely to overturn the pick or the time is up.
 */
final class PlateauSearch {

    /** To end within this time, a fair precision is enough. */
    private static final Duration USUAL_TIME = Duration.ofMillis(15_500);

    /** A standard error, as a share of the throughput. */
    private static final double FAIR_PRECISION = 0.15;

    /** Samples that scatter this much are too brief for the task. Tasks of uneven length stay well below it. */
    private static final double ERRATIC = 0.5;

    private static final int ROUNDS_TO_SEEM_ERRATIC = 3;

    /** With less time left, a second search with long looks would not get far enough. */
    private static final Duration TIME_FOR_LONG_LOOKS = Duration.ofSeconds(20);

    private final Curve curve = new Curve();
    private final Forecast forecast;
    private final Scout scout;
    private final Probe probe;
    private final Look look;
    private final Duration timeLimit;
    private Duration lastSampleTime = Duration.ZERO;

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

    private PlateauSearch(Forecast forecast, int limit, Duration timeLimit, Probe probe, Look look) {
        this.forecast = forecast;
        this.scout = new Scout(curve, forecast.threads(), limit);
        this.timeLimit = timeLimit;
        this.probe = probe;
        this.look = look;
    }

    static Result run(Forecast forecast, int limit, Duration timeLimit, Probe probe) {
        return new PlateauSearch(forecast, limit, timeLimit, probe, Look.BRIEF).search();
    }

    private Result search() {
        do {
            tactic().unexplored().ifPresentOrElse(this::glance, this::round);
            if (look == Look.BRIEF && isErratic() && hasTime(TIME_FOR_LONG_LOOKS, timeLimit)) {
                return new PlateauSearch(Forecast.roughly(tactic().pick()), scout.limit(), timeLimit, probe, Look.LONG)
                        .search();
            }
        } while (!isSettled() && hasTime(shortestStep(), timeLimit));
        Ending ending = ending();
        return new Result(curve, measured(tactic().pick()), ending);
    }

    // Chosen afresh for each step, because the first few rounds may misjudge both the noise and the shape.
    private Tactic tactic() {
        return curve.trustedFit()
                .<Tactic>map(fit -> new Survey(curve, fit, forecast, scout.limit()))
                .orElseGet(() -> new Contest(curve, scout));
    }

    private boolean hasTime(Duration wanted, Duration deadline) {
        return probe.elapsed().plus(wanted).compareTo(deadline) < 0;
    }

    private Duration shortestStep() {
        Tactic tactic = tactic();
        return lastSampleTime.multipliedBy(
                tactic.unexplored().isPresent() ? 1 : tactic.deciding().size());
    }

    private void glance(int threads) {
        curve.addGlance(threads, measure(List.of(threads)).getFirst());
    }

    private void round() {
        NavigableSet<Integer> deciding = tactic().deciding();
        int repeats = affordableRepeats();
        List<Integer> sizes = deciding.descendingSet().stream()
                .flatMap(threads -> Collections.nCopies(repeats, threads).stream())
                .toList();
        List<Sample> measured = measure(sizes);
        List<Map<Integer, Sample>> rounds = new ArrayList<>();
        for (int repeat = 0; repeat < repeats; repeat++) {
            Map<Integer, Sample> samples = new HashMap<>();
            for (int place = repeat; place < sizes.size(); place += repeats) {
                samples.put(sizes.get(place), measured.get(place));
            }
            rounds.add(samples);
        }
        curve.addRounds(rounds);
    }

    private int affordableRepeats() {
        Duration step = shortestStep();
        Duration deadline = hasTime(step, USUAL_TIME) ? Collections.min(List.of(USUAL_TIME, timeLimit)) : timeLimit;
        int repeats = tactic().repeats();
        while (repeats > 1 && !hasTime(step.multipliedBy(repeats), deadline)) {
            repeats--;
        }
        return repeats;
    }

    private List<Sample> measure(List<Integer> sizes) {
        Duration before = probe.elapsed();
        List<Sample> samples = probe.measure(sizes, look);
        lastSampleTime = probe.elapsed().minus(before).dividedBy(sizes.size());
        return samples;
    }

    // A size is recommended only if it has been seen to run.
    private int measured(int pick) {
        if (!curve.sizes().contains(pick) && hasTime(lastSampleTime, timeLimit)) {
            glance(pick);
        }
        return curve.sizes().contains(pick) ? pick : Pick.from(curve).threads();
    }

    // To start again throws every sample away, so the fewer the rounds, the wilder they must be.
    private boolean isErratic() {
        boolean wild = curve.rounds() >= ROUNDS_TO_SEEM_ERRATIC
                && curve.noise().orElse(0) > ERRATIC * (1 + (double) ROUNDS_TO_SEEM_ERRATIC / curve.rounds());
        // One stall may have been the machine's.
        return wild || curve.stalledSizes() > 1;
    }

    private boolean isSettled() {
        if (scout.limit() == 1) {
            return true;
        }
        Tactic tactic = tactic();
        if (tactic.unexplored().isPresent() || !tactic.isFounded()) {
            return false;
        }
        double precision = curve.noise().orElse(Double.POSITIVE_INFINITY) / Math.sqrt(curve.rounds());
        return tactic.isCertain() || (!hasTime(shortestStep(), USUAL_TIME) && precision <= FAIR_PRECISION);
    }

    private Ending ending() {
        // The scout is asked, not the tactic, which may have put off the next glance to measure the noise.
        if (curve.trustedFit().isEmpty() && scout.next().isPresent()) {
            return Ending.OUT_OF_TIME;
        }
        return scout.ranOutOfRange() ? Ending.THREAD_LIMIT : Ending.PLATEAU;
    }
}
