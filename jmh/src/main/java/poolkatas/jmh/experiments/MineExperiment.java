package poolkatas.jmh.experiments;

import static java.util.stream.Collectors.groupingBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import poolkatas.jmh.benchmarks.Part;
import poolkatas.jmh.benchmarks.PartBenchmark;
import poolkatas.jmh.benchmarks.PartBenchmark.Author;
import poolkatas.jmh.load.Pools;
import poolkatas.jmh.measure.Estimate;
import poolkatas.jmh.measure.Figure;
import poolkatas.jmh.measure.Lab;
import poolkatas.jmh.measure.Schedule;
import poolkatas.jmh.measure.Trial;
import poolkatas.jmh.measure.TrialException;
import poolkatas.jmh.report.Section;
import poolkatas.jmh.report.Words;

record MineExperiment(Answers answers) implements Experiment {

    /** The JVMs that fit in a quick run, to be shared among however many contenders there are. */
    private static final int FORKS_IN_ALL = 56;

    @Override
    public String name() {
        return "mine";
    }

    @Override
    public String question() {
        return "How fast are my parts, beside the reference and the JDK?";
    }

    @Override
    public List<Section> run(Lab lab) {
        List<Part> parts = Stream.of(Part.values())
                .filter(part -> answers.solution || !solvedKatas(part).isEmpty())
                .toList();
        if (parts.isEmpty()) {
            throw new TrialException(nothingToTime());
        }
        int contenders =
                parts.stream().mapToInt(part -> 2 + solvedKatas(part).size()).sum();
        int forks = Math.clamp(FORKS_IN_ALL / contenders, 1, Schedule.SHORT_TASKS.forks());
        Schedule schedule = Schedule.SHORT_TASKS.withForks(forks);
        Comparison comparison = new Comparison("part", "written by");
        parts.forEach(part -> enter(part, schedule, comparison));

        Results results = comparison.runAlone(lab);
        List<String> conclusions = new ArrayList<>(results.rankings(Figure.SCORE));
        if (forks < Estimate.LEAST_SAMPLES) {
            conclusions.add("With this many parts a quick run has too few JVMs for each to show all the noise."
                    + " Before you trust a small difference, name one kata or give --full.");
        }
        conclusions.addAll(notTimed());
        return List.of(results.section("Empty tasks, so that all the time is overhead", conclusions, Figure.SCORE));
    }

    private void enter(Part part, Schedule schedule, Comparison comparison) {
        Trial trial = Trial.of(PartBenchmark.class, schedule).with("part", part).with("threads", Pools.cores());
        String group = Words.name(part);
        comparison.add(group, "the JDK", trial.with("writtenBy", Author.JDK));
        comparison.add(group, "the reference", trial.with("writtenBy", Author.REFERENCE));
        for (String kata : solvedKatas(part)) {
            Path overlay = Objects.requireNonNull(answers.solved.get(kata));
            String classes = Objects.requireNonNull(answers.classes.get(kata), "the classes of " + kata);
            comparison.add(
                    group,
                    part.katas().size() == 1 ? "yours" : "your " + kata,
                    trial.with("writtenBy", Author.LEARNER)
                            .with("classes", classes)
                            .overlaidBy(overlay));
        }
    }

    private List<String> solvedKatas(Part part) {
        return part.katas().stream().filter(answers.solved::containsKey).toList();
    }

    private static Stream<String> katasWithAPart() {
        return Stream.of(Part.values()).flatMap(part -> part.katas().stream()).sorted();
    }

    private List<String> notTimed() {
        return katasWithAPart()
                .filter(answers.unsolved::containsKey)
                .collect(groupingBy(answers.unsolved::get, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(group -> "Not timed (" + group.getKey() + "): " + Words.list(group.getValue()) + ".")
                .toList();
    }

    private String nothingToTime() {
        List<String> lines = new ArrayList<>(notTimed());
        if (lines.isEmpty()) {
            lines.add("Only these katas have a part to time: "
                    + Words.list(katasWithAPart().toList()) + ".");
        }
        lines.add("Nothing was measured: a part is timed once it passes ./kata check.");
        lines.add("For the reference beside the JDK: ./kata bench mine --solution");
        return String.join(System.lineSeparator(), lines);
    }
}
