package poolkatas.jmh.experiments;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import poolkatas.jmh.benchmarks.NeighbourLatencyBenchmark;
import poolkatas.jmh.benchmarks.NeighbourShareBenchmark;
import poolkatas.jmh.measure.Figure;
import poolkatas.jmh.measure.Lab;
import poolkatas.jmh.measure.Measurement;
import poolkatas.jmh.measure.Schedule;
import poolkatas.jmh.measure.Trial;
import poolkatas.jmh.report.Section;
import poolkatas.jmh.report.Words;

record NeighboursExperiment(int cores) implements Experiment {

    private static final String BUSY = "always busy";
    private static final String LIGHT = "lightly loaded";

    private record Pair(int ours, int theirs) {
        String label() {
            return ours + " beside " + theirs;
        }
    }

    @Override
    public String name() {
        return "neighbours";
    }

    @Override
    public String question() {
        return "What happens when two pools share the cores?";
    }

    @Override
    public List<Section> run(Lab lab) {
        int reduced = Rule.THREE_QUARTERS_OF_2N.threads(cores);
        List<Pair> pairs = Stream.of(
                        new Pair(cores, cores),
                        new Pair(reduced, reduced),
                        new Pair(2 * cores, 2 * cores),
                        new Pair(cores, 4 * cores))
                .distinct()
                .toList();
        Comparison shares = new Comparison("our pool", "threads");
        for (Pair pair : pairs) {
            Trial trial = Trial.of(NeighbourShareBenchmark.class, Schedule.BURSTS)
                    .with("threads", pair.ours())
                    .with("neighbourThreads", pair.theirs());
            shares.add(BUSY, pair.label(), trial);
        }
        Comparison delays = new Comparison("our pool", "threads");
        for (int theirs :
                Stream.of(0, cores / 2, cores, 2 * cores, 8 * cores).distinct().toList()) {
            Trial trial =
                    Trial.of(NeighbourLatencyBenchmark.class, Schedule.BURSTS).with("neighbourThreads", theirs);
            delays.add(LIGHT, new Pair(cores, theirs).label(), trial);
        }
        lab.expect(shares.size() + delays.size());
        return List.of(shares(shares.run(lab), pairs), delays(delays.run(lab)));
    }

    private static Section shares(Results results, List<Pair> pairs) {
        List<String> conclusions = new ArrayList<>();
        conclusions.add("Both pools together: " + Ranking.of(results.in(BUSY, Figure.TOGETHER), Figure.TOGETHER));
        for (Pair pair : pairs) {
            Measurement figures = results.of(BUSY, pair.label());
            conclusions.add("With " + pair.label() + ", our pool has "
                    + Words.percent((double) pair.ours() / (pair.ours() + pair.theirs())) + " of the threads and does "
                    + Words.percent(figures.mean(Figure.FINISHED) / figures.mean(Figure.TOGETHER)) + " of the work.");
        }
        return results.section("Two CPU-bound pools", conclusions, Figure.FINISHED, Figure.TOGETHER);
    }

    private static Section delays(Results results) {
        return results.section(
                "A pool that needs a fifth of the cores, beside one that wants them all",
                List.of("Latency: " + Ranking.of(results.in(LIGHT, Figure.P99), Figure.P99)),
                Figure.P50,
                Figure.P99);
    }
}
