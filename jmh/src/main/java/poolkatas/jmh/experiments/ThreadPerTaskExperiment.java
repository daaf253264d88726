package poolkatas.jmh.experiments;

import java.util.List;
import poolkatas.jmh.benchmarks.ThreadPerTaskBenchmark;
import poolkatas.jmh.benchmarks.ThreadPerTaskBenchmark.Runner;
import poolkatas.jmh.measure.Figure;
import poolkatas.jmh.measure.Lab;
import poolkatas.jmh.measure.Schedule;
import poolkatas.jmh.measure.Trial;
import poolkatas.jmh.report.Section;
import poolkatas.jmh.report.Words;

final class ThreadPerTaskExperiment implements Experiment {

    @Override
    public String name() {
        return "thread-per-task";
    }

    @Override
    public String question() {
        return "What does a pool save over a thread for each task?";
    }

    @Override
    public List<Section> run(Lab lab) {
        Comparison comparison = new Comparison("task", "run by");
        for (int micros : List.of(1, 50, 1000)) {
            for (Runner runner : Runner.values()) {
                Trial trial = Trial.of(ThreadPerTaskBenchmark.class, Schedule.SHORT_TASKS)
                        .with("micros", micros)
                        .with("runner", runner);
                comparison.add(micros + " us", Words.name(runner), trial);
            }
        }
        Results results = comparison.runAlone(lab);
        return List.of(results.section("CPU-bound tasks, 100 at a time", results.rankings(Figure.SCORE), Figure.SCORE));
    }
}
