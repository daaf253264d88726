package poolkatas.jmh.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import poolkatas.jmh.benchmarks.OverloadBenchmark;
import poolkatas.jmh.benchmarks.PartBenchmark;
import poolkatas.jmh.benchmarks.PartBenchmark.Author;

/** Real JMH runs, far too short for their figures to mean anything. */
class JmhLabTest {

    private static final String OWNED = "poolkatas/pool/Admission.class";

    private final JmhLab lab = new JmhLab();

    @TempDir
    Path folder;

    @Test
    void handsBackASampleForEachIterationAndKeepsJmhsJson() throws IOException {
        Trial trial = Trial.of(OverloadBenchmark.class, new Schedule(0, 1, 3, Duration.ofMillis(5)))
                .with("policy", OverloadBenchmark.Policy.UNBOUNDED_QUEUE);

        Measurement measurement = lab.measure(trial);
        lab.writeJson(folder.resolve("jmh.json"));

        assertThat(measurement.samples(Figure.LOST)).containsExactly(0.0, 0.0, 0.0);
        assertThat(measurement.samples(Figure.P99)).hasSize(3).allMatch(millis -> millis >= 4);
        assertThat(JsonParser.parseString(Files.readString(folder.resolve("jmh.json")))
                        .getAsJsonArray())
                .hasSize(1);
    }

    @Test
    void aForkRunsTheOverlayAndTheNextOneDoesNot() throws IOException {
        Files.createDirectories(folder.resolve(OWNED).getParent());
        try (InputStream reference = getClass().getClassLoader().getResourceAsStream(OWNED)) {
            Files.copy(reference, folder.resolve(OWNED));
        }

        assertThat(lab.measure(admissionBy(Author.LEARNER).overlaidBy(folder)).samples(Figure.SCORE))
                .hasSize(1);
        assertThat(lab.measure(admissionBy(Author.REFERENCE)).samples(Figure.SCORE))
                .hasSize(1);
    }

    @Test
    void aForkWillNotTimeTheReferenceAsTheLearners() {
        assertThatThrownBy(() -> lab.measure(admissionBy(Author.LEARNER).overlaidBy(folder)))
                .isInstanceOf(TrialException.class)
                .hasMessageContaining("Your poolkatas.pool.Admission was not found");
    }

    @Test
    void aMisspeltParameterIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> admissionBy(Author.JDK).with("thread", 1))
                .withMessage("PartBenchmark has no parameter thread");
    }

    private static Trial admissionBy(Author author) {
        return Trial.of(PartBenchmark.class, new Schedule(1, 0, 1, Duration.ofMillis(1)))
                .with("part", "THREAD_POOL")
                .with("writtenBy", author)
                .with("classes", "poolkatas.pool.Admission");
    }
}
