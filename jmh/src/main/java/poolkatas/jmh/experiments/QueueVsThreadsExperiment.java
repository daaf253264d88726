package poolkatas.jmh.experiments;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import poolkatas.jmh.benchmarks.JobLatencyBenchmark;
import poolkatas.jmh.measure.Estimate;
import poolkatas.jmh.measure.Figure;
import poolkatas.jmh.measure.Lab;
import poolkatas.jmh.measure.Measurement;
import poolkatas.jmh.measure.Schedule;
import poolkatas.jmh.measure.Trial;
import poolkatas.jmh.report.Section;
import poolkatas.jmh.report.Words;

final class QueueVsThreadsExperiment implements Experiment {

    // The load keeps six threads busy: more than core, so that the pool must choose between queueing and growing.
    private static final int CORE = 4;
    private static final int TASK_MILLIS = 5;
    private static final int RATE = 1200;

    private static final List<Integer> QUEUES = List.of(0, 10, 100, 1000);
    private static final List<Integer> MAXIMA = List.of(CORE, 8, 32);
    private static final double SLIGHT_LOSS_PERCENT = 1;

    @Override
    public String name() {
        return "queue-vs-threads";
    }

    @Override
    public String question() {
        return "A long queue and few threads, or a short queue and many?";
    }

    @Override
    public List<Section> run(Lab lab) {
        Comparison comparison = new Comparison("queue length", "threads");
        for (int queue : QUEUES) {
            for (int max : MAXIMA) {
                Trial trial = Trial.of(JobLatencyBenchmark.class, Schedule.BURSTS)
                        .with("rounds", 0)
                        .with("waitMicros", TASK_MILLIS * 1000)
                        .with("rate", RATE)
                        .with("core", CORE)
                        .with("max", max)
                        .with("queue", queue);
                comparison.add("queue " + queue, "max " + max, trial);
            }
        }
        Results results = comparison.runAlone(lab);
        String title = "Core " + CORE + ", abort policy, " + RATE + " tasks/s that wait " + TASK_MILLIS + " ms";
        List<String> conclusions = List.of(
                best(results),
                longestAgainstShortest(results, MAXIMA.getFirst()),
                longestAgainstShortest(results, MAXIMA.getLast()));
        return List.of(results.section(title, conclusions, Figure.GOODPUT, Figure.LOST, Figure.P99));
    }

    private static String best(Results results) {
        Map<String, Estimate> latencies = new LinkedHashMap<>();
        results.rows().stream()
                .filter(row -> row.figures().mean(Figure.LOST) < SLIGHT_LOSS_PERCENT)
                .forEach(row -> latencies.put(
                        row.group() + " with " + row.contender(), row.figures().get(Figure.P99)));
        return latencies.isEmpty()
                ? "Every pool loses 1% of the tasks or more."
                : "Of the pools that lose under 1%, " + Ranking.of(latencies, Figure.P99);
    }

    private static String longestAgainstShortest(Results results, int max) {
        int longest = QUEUES.getLast();
        Measurement none = results.of("queue 0", "max " + max);
        Measurement many = results.of("queue " + longest, "max " + max);
        return "With max " + max + ", a direct handoff gives " + Words.figure(Figure.GOODPUT, none.mean(Figure.GOODPUT))
                + " and a queue of " + longest + " gives "
                + Ranking.compared(many.get(Figure.GOODPUT), none.get(Figure.GOODPUT), Figure.GOODPUT)
                + ". The p99 goes from " + Words.number(none.mean(Figure.P99)) + " to "
                + Words.number(many.mean(Figure.P99)) + " ms.";
    }
}
