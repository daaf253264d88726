package poolkatas.jmh.experiments;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import poolkatas.jmh.benchmarks.OverloadBenchmark;
import poolkatas.jmh.benchmarks.OverloadBenchmark.Policy;
import poolkatas.jmh.measure.Estimate;
import poolkatas.jmh.measure.Figure;
import poolkatas.jmh.measure.Lab;
import poolkatas.jmh.measure.Schedule;
import poolkatas.jmh.measure.Trial;
import poolkatas.jmh.report.Section;
import poolkatas.jmh.report.Words;

final class OverloadExperiment implements Experiment {

    private static final int CALM = 70;
    private static final int OVERLOADED = 200;

    @Override
    public String name() {
        return "overload";
    }

    @Override
    public String question() {
        return "What does each rejection policy do past capacity?";
    }

    @Override
    public List<Section> run(Lab lab) {
        Comparison comparison = new Comparison("load", "policy");
        for (int percent : List.of(CALM, OVERLOADED)) {
            for (Policy policy : Policy.values()) {
                Trial trial = Trial.of(OverloadBenchmark.class, Schedule.BURSTS)
                        .with("percentOfCapacity", percent)
                        .with("policy", policy);
                comparison.add(group(percent), Words.name(policy), trial);
            }
        }
        Results results = comparison.runAlone(lab);
        String title = OverloadBenchmark.THREADS + " threads, a queue of " + OverloadBenchmark.QUEUE
                + " and tasks that wait " + OverloadBenchmark.TASK_MILLIS + " ms: room for "
                + OverloadBenchmark.CAPACITY + " tasks/s";
        return List.of(results.section(title, conclusions(results), Figure.GOODPUT, Figure.LOST, Figure.P99));
    }

    private static List<String> conclusions(Results results) {
        List<String> conclusions = new ArrayList<>(results.rankings(Figure.GOODPUT));
        Map<String, Estimate> lost = results.in(group(OVERLOADED), Figure.LOST);
        List<String> losers = lost.entrySet().stream()
                .filter(policy -> policy.getValue().mean() > 0)
                .map(policy -> policy.getKey() + " loses "
                        + Words.percent(policy.getValue().mean() / 100))
                .toList();
        conclusions.add("Loss past capacity: " + (losers.isEmpty() ? "none." : Words.list(losers) + ".")
                + (losers.size() < lost.size() ? " A policy that loses nothing makes the excess wait instead." : ""));
        conclusions.add("Latency past capacity, of the tasks that ran: "
                + Ranking.of(results.in(group(OVERLOADED), Figure.P99), Figure.P99));
        return conclusions;
    }

    private static String group(int percent) {
        return percent + "% of capacity";
    }
}
