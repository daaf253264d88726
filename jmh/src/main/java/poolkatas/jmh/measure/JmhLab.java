package poolkatas.jmh.measure;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import poolkatas.jmh.load.CpuProfiler;
import poolkatas.jmh.load.OutcomeProfiler;
import poolkatas.jmh.work.JobException;

/** Measures with JMH, and keeps JMH's own results for its JSON file. */
public final class JmhLab implements Lab {

    private static final String CLASS_PATH = "java.class.path";

    private final List<RunResult> results = new ArrayList<>();

    /** @throws TrialException if the benchmark throws or its fork dies */
    @Override
    public Measurement measure(Trial trial) {
        // JMH starts a fork with "-cp" and this property's value, after any options of ours.
        String classPath = System.getProperty(CLASS_PATH);
        if (trial.overlay() != null) {
            System.setProperty(CLASS_PATH, trial.overlay() + File.pathSeparator + classPath);
        }
        try {
            RunResult result = new Runner(options(trial)).runSingle();
            results.add(result);
            return figures(result);
        } catch (RunnerException e) {
            throw new TrialException(reason(e));
        } finally {
            System.setProperty(CLASS_PATH, classPath);
        }
    }

    public void writeJson(Path file) {
        ResultFormatFactory.getInstance(ResultFormatType.JSON, file.toString()).writeOut(results);
    }

    private static Options options(Trial trial) {
        Schedule schedule = trial.schedule();
        TimeValue time = TimeValue.milliseconds(schedule.time().toMillis());
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(trial.benchmark().getName() + "."))
                .forks(schedule.forks())
                .warmupIterations(schedule.warmups())
                .warmupTime(time)
                .measurementIterations(schedule.iterations())
                .measurementTime(time)
                .addProfiler(OutcomeProfiler.class)
                .addProfiler(CpuProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        if (schedule.forks() > 0) {
            options.addProfiler(GCProfiler.class);
        }
        trial.params().forEach(options::param);
        return options.build();
    }

    private static Measurement figures(RunResult run) {
        Map<Figure, List<Double>> figures = new EnumMap<>(Figure.class);
        for (Figure figure : Figure.values()) {
            List<List<Double>> byFork = run.getBenchmarkResults().stream()
                    .map(fork -> scores(fork, figure))
                    .toList();
            if (!byFork.getFirst().isEmpty()) {
                figures.put(figure, Estimate.independentSamples(byFork));
            }
        }
        return new Measurement(figures);
    }

    private static List<Double> scores(BenchmarkResult fork, Figure figure) {
        List<Double> scores = new ArrayList<>();
        for (IterationResult iteration : fork.getIterationResults()) {
            Result<?> result = figure == Figure.SCORE
                    ? iteration.getPrimaryResult()
                    : iteration.getSecondaryResults().get(figure.jmhName());
            if (result != null) {
                scores.add(result.getScore());
            }
        }
        return scores;
    }

    // JMH hangs what a benchmark threw on the cause of its own exception, as a suppressed one.
    private static String reason(RunnerException e) {
        Throwable cause = e.getCause();
        if (cause == null || cause.getSuppressed().length == 0) {
            return "JMH could not run: " + e.getMessage();
        }
        Throwable thrown = cause.getSuppressed()[0];
        return thrown instanceof JobException ? String.valueOf(thrown.getMessage()) : "The benchmark threw " + thrown;
    }
}
