package poolkatas.jmh.advisor;

import static poolkatas.jmh.report.Words.count;
import static poolkatas.jmh.report.Words.duration;
import static poolkatas.jmh.report.Words.number;
import static poolkatas.jmh.report.Words.percent;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import poolkatas.jmh.advisor.PoolConfig.Policy;
import poolkatas.jmh.measure.Figure;
import poolkatas.jmh.measure.Measurement;
import poolkatas.sizing.Sizing;
import poolkatas.sizing.TaskProfile;

/** Turns a measured plateau and a target into a pool's settings, and tries them before promising anything. */
final class Planner {

    /** Tasks arrive in clumps, so a pool that is busy more than this much of the time usually has a queue. */
    private static final double UTILISATION = 0.7;

    private static final Duration WAIT_WITHOUT_TARGET = Duration.ofSeconds(1);
    private static final double TOLERATED_LOSS_PERCENT = 0.1;
    private static final int MOST_REHEARSALS = 3;

    private final TaskProfile task;
    private final PlateauSearch.Result plateau;
    private final Target target;

    /** Runs a pool under open-loop load. */
    @FunctionalInterface
    interface Rehearsal {
        Measurement run(PoolConfig config, double rate);
    }

    Planner(TaskProfile task, PlateauSearch.Result plateau, Target target) {
        this.task = task;
        this.plateau = plateau;
        this.target = target;
    }

    Advice advise(Rehearsal rehearsal) {
        PoolConfig largest = config(plateau.threads());
        if (target.equals(Target.NONE)) {
            return new Advice(largest, true, reasons(largest));
        }
        if (target.p99() != null && target.p99().compareTo(task.total()) < 0) {
            return advice(
                    largest,
                    false,
                    "One task alone takes " + duration(task.total()) + ", which is more than the "
                            + duration(target.p99()) + " asked for. No pool makes a task faster.");
        }
        double rate = Objects.requireNonNullElse(target.rate(), UTILISATION * plateau.throughput());
        if (rate > plateau.throughput()) {
            return advice(
                    largest,
                    false,
                    "The plateau is at " + number(plateau.throughput()) + " tasks/s, and "
                            + number(rate) + " is " + percent(rate / plateau.throughput()) + " of that. "
                            + (plateau.ending() == PlateauSearch.Ending.PLATEAU
                                    ? "No pool can do more: make the task cheaper, or lift its limit."
                                    : "The search did not finish, so more threads may yet help."));
        }
        return rehearse(rehearsal, rate);
    }

    private Advice rehearse(Rehearsal rehearsal, double rate) {
        int core = target.rate() == null ? plateau.threads() : Sizing.threadsForRate(task, rate, UTILISATION);
        for (int attempt = 1; ; attempt++) {
            PoolConfig config = config(Math.min(core, plateau.threads()));
            Measurement outcome = rehearsal.run(config, rate);
            boolean met = meetsTarget(outcome);
            if (met || config.core() == plateau.threads()) {
                return advice(
                        config,
                        met,
                        "Tried with random arrivals at " + number(rate) + " tasks/s"
                                + (target.rate() == null
                                        ? " (" + percent(UTILISATION) + " of the plateau; see --rate)"
                                        : "")
                                + ", this pool had a p99 of " + number(outcome.mean(Figure.P99)) + " ms and rejected "
                                + number(outcome.mean(Figure.LOST)) + "% of them.");
            }
            // The last try is the largest useful pool, so that "cannot be met" is true of every size.
            core = attempt == MOST_REHEARSALS - 1 ? plateau.threads() : 2 * core;
        }
    }

    private boolean meetsTarget(Measurement outcome) {
        return outcome.mean(Figure.LOST) <= TOLERATED_LOSS_PERCENT
                && (target.p99() == null
                        || outcome.mean(Figure.P99) <= target.p99().toNanos() / 1e6);
    }

    private PoolConfig config(int core) {
        return new PoolConfig(
                core,
                Math.min(2 * core, plateau.threads()),
                Sizing.queueCapacity(task, drainRate(core), latency()),
                target.equals(Target.NONE) ? Policy.CALLER_RUNS : Policy.ABORT);
    }

    private double drainRate(int threads) {
        return Math.min(plateau.throughput(), threads * 1e9 / task.total().toNanos());
    }

    private Duration latency() {
        return Objects.requireNonNullElse(target.p99(), task.total().plus(WAIT_WITHOUT_TARGET));
    }

    private Advice advice(PoolConfig config, boolean met, String evidence) {
        List<String> reasons = new ArrayList<>(reasons(config));
        reasons.add(0, (met ? "The target is met. " : "The target cannot be met. ") + evidence);
        return new Advice(config, met, reasons);
    }

    private List<String> reasons(PoolConfig config) {
        return List.of(
                "Core " + config.core() + ": " + coreReason(config),
                "Max " + config.max() + ": " + maxReason(config),
                "Queue " + config.queue() + ": " + queueReason(config),
                config.policy().className() + ": " + policyReason(config));
    }

    private String coreReason(PoolConfig config) {
        return config.core() == plateau.threads()
                ? "the fewest threads found to be safely on the plateau."
                : "enough for the rate, with each thread busy at most " + percent(UTILISATION)
                        + " of the time. The plateau would take " + count(plateau.threads(), "thread") + ".";
    }

    private static String maxReason(PoolConfig config) {
        return config.max() == config.core()
                ? "the same, because threads beyond the plateau only wait for one another."
                : "a reserve for bursts. The pool draws on it only while the queue is full.";
    }

    private String queueReason(PoolConfig config) {
        if (config.queue() == 0) {
            return "a direct handoff, because there is no time to wait in a queue.";
        }
        return "at " + number(drainRate(config.core())) + " tasks/s the last in line "
                + (target.p99() == null
                        ? "waits " + duration(WAIT_WITHOUT_TARGET) + ". Give --p99 for a limit of your own."
                        : "still finishes within " + duration(latency()) + ".");
    }

    private static String policyReason(PoolConfig config) {
        return switch (config.policy()) {
            case ABORT -> "past capacity the caller hears at once, and the accepted tasks stay prompt.";
            case CALLER_RUNS ->
                "past capacity the submitter does the work and so slows down. After shutdown it drops"
                        + " tasks in silence, and a submitter that must not block needs AbortPolicy.";
        };
    }
}
