package poolkatas.jmh.experiments;

import java.util.List;
import poolkatas.jmh.benchmarks.StealingBenchmark;
import poolkatas.jmh.benchmarks.StealingBenchmark.Pool;
import poolkatas.jmh.benchmarks.StealingBenchmark.Source;
import poolkatas.jmh.measure.Figure;
import poolkatas.jmh.measure.Lab;
import poolkatas.jmh.measure.Schedule;
import poolkatas.jmh.measure.Trial;
import poolkatas.jmh.report.Section;
import poolkatas.jmh.report.Words;

final class StealingExperiment implements Experiment {

    @Override
    public String name() {
        return "stealing";
    }

    @Override
    public String question() {
        return "When does ForkJoinPool beat one shared queue?";
    }

    @Override
    public List<Section> run(Lab lab) {
        Comparison comparison = new Comparison("tasks", "pool");
        for (int micros : List.of(0, 100)) {
            for (Source source : Source.values()) {
                String group = (micros == 0 ? "Empty" : micros + " us")
                        + (source == Source.TASKS ? ", splitting" : ", from outside");
                for (Pool pool : Pool.values()) {
                    Trial trial = Trial.of(StealingBenchmark.class, Schedule.SHORT_TASKS)
                            .with("micros", micros)
                            .with("source", source)
                            .with("pool", pool);
                    comparison.add(group, Words.name(pool), trial);
                }
            }
        }
        Results results = comparison.runAlone(lab);
        return List.of(results.section("A worker for each core", results.rankings(Figure.SCORE), Figure.SCORE));
    }
}
