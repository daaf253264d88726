package poolkatas.jmh.experiments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import poolkatas.jmh.Figures;
import poolkatas.jmh.measure.Measurement;
import poolkatas.jmh.measure.Trial;
import poolkatas.jmh.measure.TrialException;
import poolkatas.jmh.report.Section;

class MineExperimentTest {

    private final Answers answers = new Answers();
    private final List<Trial> trials = new ArrayList<>();

    @Test
    void timesSolvedKatasEachOnItsOwnOverlayAndNamesTheRest() {
        answers.solved.put("02-array-queue", Path.of("overlay"));
        answers.classes.put("02-array-queue", "poolkatas.queue.ArrayQueue");
        answers.unsolved.put("04-handoff-queue", "failed");

        List<Section> sections = new MineExperiment(answers).run(this::measure);

        assertThat(trials)
                .extracting(
                        trial -> trial.params().get("part"),
                        trial -> trial.params().get("writtenBy"),
                        Trial::overlay)
                .containsExactly(
                        tuple("ARRAY_QUEUE", "JDK", null),
                        tuple("ARRAY_QUEUE", "REFERENCE", null),
                        tuple("ARRAY_QUEUE", "LEARNER", Path.of("overlay")));
        assertThat(trials.get(2).params()).containsEntry("classes", "poolkatas.queue.ArrayQueue");
        assertThat(sections.get(0).conclusions())
                .containsExactly(
                        "array-queue: the JDK and the reference tie, the best with 100 tasks/s; yours has 50% of that.",
                        "Not timed (failed): 04-handoff-queue.");
    }

    @Test
    void timesNothingIfNothingIsSolved() {
        answers.unsolved.put("07-admission", "not started");

        assertThatThrownBy(() -> new MineExperiment(answers).run(this::measure))
                .isInstanceOf(TrialException.class)
                .hasMessageStartingWith("Not timed (not started): 07-admission.");
        assertThat(trials).isEmpty();
    }

    private Measurement measure(Trial trial) {
        trials.add(trial);
        return Figures.exactly(figure -> trial.overlay() == null ? 100 : 50);
    }
}
