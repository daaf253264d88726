package poolkatas.jmh.experiments;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import poolkatas.jmh.benchmarks.Contender;
import poolkatas.jmh.benchmarks.PoolsBenchmark;
import poolkatas.jmh.benchmarks.SharedPoolsBenchmark;
import poolkatas.jmh.benchmarks.SteadyPoolsBenchmark;
import poolkatas.jmh.load.Pools;
import poolkatas.jmh.measure.Figure;
import poolkatas.jmh.measure.Lab;
import poolkatas.jmh.measure.Schedule;
import poolkatas.jmh.measure.Trial;
import poolkatas.jmh.report.Section;
import poolkatas.jmh.report.Words;

/** The fast pool, and the learner's, against the best pools there are. */
record PoolsExperiment(Answers answers) implements Experiment {

    private static final String KATA = "21-fast-pool";

    /** What each iteration gets in a quick run, divided by the number of contenders. */
    private static final Duration SHARED_TIME = Duration.ofMillis(480);

    private record Shape(String name, Class<?> benchmark, int batch, int micros) {}

    private static final List<Shape> TINY = List.of(
            new Shape("burst", PoolsBenchmark.class, PoolsBenchmark.TASKS, 0),
            new Shape("bursts of 4 submitters", SharedPoolsBenchmark.class, PoolsBenchmark.TASKS, 0),
            new Shape("fan-out of 16", PoolsBenchmark.class, 16, 0),
            new Shape("round trip", PoolsBenchmark.class, 1, 0));
    private static final Shape LONG = new Shape("100 us tasks", PoolsBenchmark.class, PoolsBenchmark.TASKS, 100);

    @Override
    public String name() {
        return "pools";
    }

    @Override
    public String question() {
        return "How much faster than ThreadPoolExecutor can a pool be?";
    }

    @Override
    public List<Section> run(Lab lab) {
        Duration time = SHARED_TIME.dividedBy(contenders().size());
        Comparison tiny = throughput(TINY, new Schedule(1, 2, 5, time));
        Comparison longer = throughput(List.of(LONG), new Schedule(1, 1, 4, time));
        Comparison steady = new Comparison("load", "pool");
        enter(steady, "steady", Trial.of(SteadyPoolsBenchmark.class, new Schedule(1, 2, 3, time.multipliedBy(2))));
        lab.expect(tiny.size() + longer.size() + steady.size());

        Results tinyResults = tiny.run(lab);
        Results longResults = longer.run(lab);
        Results steadyResults = steady.run(lab);
        return List.of(
                longResults.section("Tasks of 100 us", longResults.rankings(Figure.SCORE), Figure.SCORE, Figure.CPU),
                steadyResults.section(
                        "A steady 20,000 tasks a second", steadyResults.rankings(Figure.CPU), Figure.P99, Figure.CPU),
                tinyResults.section("Empty tasks", scores(tinyResults), Figure.SCORE, Figure.CPU, Figure.ALLOCATED));
    }

    private Comparison throughput(List<Shape> shapes, Schedule schedule) {
        Comparison comparison = new Comparison("shape", "pool");
        for (Shape shape : shapes) {
            Trial trial = Trial.of(shape.benchmark(), schedule)
                    .with("batch", shape.batch())
                    .with("micros", shape.micros());
            enter(comparison, shape.name(), trial);
        }
        return comparison;
    }

    private void enter(Comparison comparison, String shape, Trial trial) {
        Path yours = answers.solved.get(KATA);
        for (int threads : List.of(Pools.cores(), 8 * Pools.cores())) {
            for (Contender contender : contenders()) {
                Trial cell = trial.with("threads", threads).with("pool", contender);
                comparison.add(
                        shape + ", " + Words.count(threads, "thread"),
                        Words.name(contender),
                        contender == Contender.YOURS && yours != null ? cell.overlaidBy(yours) : cell);
            }
        }
    }

    private List<Contender> contenders() {
        return Stream.of(Contender.values())
                .filter(contender -> contender != Contender.YOURS || answers.solved.containsKey(KATA))
                .toList();
    }

    private List<String> scores(Results results) {
        List<String> lines = new ArrayList<>(results.rankings(Figure.SCORE));
        for (Contender contender : contenders()) {
            if (contender != Contender.JDK_ARRAY && contender != Contender.JDK_LINKED) {
                lines.add("Score of " + Words.name(contender) + ": " + Words.times(score(results, contender))
                        + " the better ThreadPoolExecutor.");
            }
        }
        lines.add("A score is the geometric mean over the rows above.");
        if (answers.unsolved.containsKey(KATA)) {
            lines.add("Yours was not timed (" + answers.unsolved.get(KATA) + "). It is once ./kata check 21 passes.");
        }
        return lines;
    }

    /** The geometric mean, over the groups, of the contender's throughput over that of the better JDK pool there. */
    private static double score(Results results, Contender contender) {
        double meanLog = results.rows().stream()
                .map(Results.Row::group)
                .distinct()
                .mapToDouble(group -> Math.log(rate(results, group, contender)
                        / Math.max(
                                rate(results, group, Contender.JDK_ARRAY), rate(results, group, Contender.JDK_LINKED))))
                .average()
                .orElseThrow();
        return Math.exp(meanLog);
    }

    private static double rate(Results results, String group, Contender contender) {
        return results.of(group, Words.name(contender)).mean(Figure.SCORE);
    }
}
