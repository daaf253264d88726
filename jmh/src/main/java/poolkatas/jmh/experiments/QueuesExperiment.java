package poolkatas.jmh.experiments;

import java.util.ArrayList;
import java.util.List;
import poolkatas.jmh.benchmarks.Part;
import poolkatas.jmh.benchmarks.PartBenchmark;
import poolkatas.jmh.load.Pools;
import poolkatas.jmh.measure.Figure;
import poolkatas.jmh.measure.Lab;
import poolkatas.jmh.measure.Schedule;
import poolkatas.jmh.measure.Trial;
import poolkatas.jmh.report.Section;
import poolkatas.jmh.report.Words;

final class QueuesExperiment implements Experiment {

    private static final List<Part> QUEUES =
            List.of(Part.ARRAY_QUEUE, Part.LINKED_QUEUE, Part.HANDOFF_QUEUE, Part.PRIORITY_QUEUE);

    @Override
    public String name() {
        return "queues";
    }

    @Override
    public String question() {
        return "Which of the JDK's queues moves tasks fastest, and when does it matter?";
    }

    @Override
    public List<Section> run(Lab lab) {
        Comparison comparison = new Comparison("task", "queue");
        for (int micros : List.of(1, 100)) {
            for (Part queue : QUEUES) {
                Trial trial = Trial.of(PartBenchmark.class, Schedule.SHORT_TASKS)
                        .with("part", queue)
                        .with("writtenBy", PartBenchmark.Author.JDK)
                        .with("threads", Pools.cores())
                        .with("micros", micros);
                comparison.add(micros + " us", Words.name(queue), trial);
            }
        }
        Results results = comparison.runAlone(lab);
        List<String> conclusions = new ArrayList<>(results.rankings(Figure.SCORE));
        conclusions.add("Garbage, with the shortest tasks: "
                + Ranking.of(results.in("1 us", Figure.ALLOCATED), Figure.ALLOCATED));
        return List.of(results.section(
                "One submitter, and a worker for each core", conclusions, Figure.SCORE, Figure.ALLOCATED));
    }
}
