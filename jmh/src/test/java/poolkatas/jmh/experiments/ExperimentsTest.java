package poolkatas.jmh.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import poolkatas.jmh.Figures;
import poolkatas.jmh.load.Pools;
import poolkatas.jmh.measure.Figure;
import poolkatas.jmh.measure.Lab;
import poolkatas.jmh.measure.Schedule;
import poolkatas.jmh.measure.Trial;
import poolkatas.jmh.report.Section;

class ExperimentsTest {

    private final List<Trial> trials = new ArrayList<>();
    private final Lab allEqual = trial -> {
        trials.add(trial);
        return Figures.exactly(figure -> figure == Figure.LOST ? 0 : 100);
    };

    // The sizing experiment times real tasks to plan its trials, so it has a test of its own.
    static Stream<Named<Experiment>> comparisons() {
        BenchCommand command = new BenchCommand();
        command.answers.solution = true;
        return command.experiments().stream()
                .filter(experiment -> !(experiment instanceof SizingExperiment))
                .map(experiment -> Named.of(experiment.name(), experiment));
    }

    @ParameterizedTest
    @MethodSource("comparisons")
    void equalFiguresGiveTiesAndNoWinner(Experiment experiment) throws InterruptedException {
        List<Section> sections = experiment.run(allEqual);

        assertThat(sections).allSatisfy(section -> {
            assertThat(section.conclusions()).anyMatch(text -> text.contains(" tie"));
            assertThat(section.conclusions()).noneMatch(text -> text.contains(" is best"));
            assertThat(section.charts()).isNotEmpty();
        });
    }

    @ParameterizedTest
    @MethodSource("comparisons")
    void aQuickRunLeavesTimeForStartingJvmsWithin90Seconds(Experiment experiment) throws InterruptedException {
        experiment.run(allEqual);

        assertThat(trials.stream().map(trial -> trial.schedule().length()).reduce(Duration.ZERO, Duration::plus))
                .isLessThanOrEqualTo(Duration.ofSeconds(65));
    }

    @Test
    void aPoolsScoreIsTheGeometricMeanAgainstTheBetterJdkPool() {
        Lab lab = trial -> Figures.exactly(figure -> switch (trial.params().get("pool")) {
            case "FAST_POOL" -> trial.params().get("threads").equals("" + Pools.cores()) ? 200 : 800;
            case "JDK_LINKED" -> 100;
            default -> 50;
        });

        assertThat(new PoolsExperiment(new Answers()).run(lab).get(2).conclusions())
                .contains("Score of fast-pool: 4 times the better ThreadPoolExecutor.");
    }

    @Test
    void overloadNamesThePoliciesThatLoseTasks() {
        Lab onlyAbortLoses = trial -> Figures.exactly(figure ->
                figure != Figure.LOST ? 100 : trial.params().get("policy").equals("ABORT") ? 48 : 0);

        assertThat(new OverloadExperiment().run(onlyAbortLoses).get(0).conclusions())
                .anyMatch(text -> text.startsWith("Loss past capacity: abort loses 48%. A policy that loses nothing"));
    }

    @Test
    void aPoolThatIsPromptBecauseItRejectsIsNotTheBest() {
        Lab shortQueuesLose = trial -> Figures.exactly(figure -> {
            int queue = Integer.parseInt(trial.params().get("queue"));
            int max = Integer.parseInt(trial.params().get("max"));
            return figure == Figure.LOST ? (queue < 100 ? 30 : 0) : 1 + 10.0 * queue / max;
        });

        assertThat(new QueueVsThreadsExperiment()
                        .run(shortQueuesLose)
                        .get(0)
                        .conclusions()
                        .get(0))
                .startsWith("Of the pools that lose under 1%, queue 100 with max 32 is best");
    }

    @Test
    void aFullRunPutsEveryTrialOnTheFullSchedule() {
        new StealingExperiment().run(allEqual.inFull());

        assertThat(trials).extracting(Trial::schedule).containsOnly(Schedule.FULL);
    }

    @Test
    void progressEstimatesTheTimeLeftFromTheTrialsSoFar() {
        StringWriter log = new StringWriter();
        AtomicLong clock = new AtomicLong();
        Lab tenSecondsEach = trial -> {
            clock.addAndGet(Duration.ofSeconds(10).toNanos());
            return allEqual.measure(trial);
        };

        new StealingExperiment().run(new ProgressLab(tenSecondsEach, new PrintWriter(log), clock::get));

        assertThat(log.toString()).contains("[2/8, about 70 s left] Stealing", "[8/8, about 10 s left]");
    }
}
