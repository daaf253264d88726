package poolkatas.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MistakeTest {

    private static final String HEAD = "Mistake: Wrong.\nTest: SomeTest#catchesIt\nNudge: Why?\n\n--- p/A.java\n";

    @TempDir
    private Path root;

    @BeforeEach
    void writeReference() throws IOException {
        Path source = root.resolve("solutions/core/src/main/java/p/A.java");
        Files.createDirectories(source.getParent());
        Files.writeString(source, "one\r\n    two\r\n\r\n    two\r\nthree\r\n");
    }

    @Test
    void appliesEachHunkWhateverTheIndentationAndLineEnding() {
        Mistake mistake = Mistake.parse("id", (HEAD + "@@\n one\n-two\n+2\n\n@@\n-three\n").replace("\n", "\r\n"));

        assertThat(mistake.test()).isEqualTo("SomeTest#catchesIt");
        assertThat(mistake.nudge()).isEqualTo("Why?");
        assertThat(mistake.applyTo(new Course(root))).isEqualTo(Map.of("p/A.java", "one\n2\n\n    two\n"));
    }

    @Test
    void refusesAHunkThatMatchesNowhereOrTwice() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> apply("@@\n-four\n"))
                .withMessageContaining("no place");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> apply("@@\n-two\n"))
                .withMessageContaining("more than one");
    }

    @Test
    void refusesAMalformedFile() {
        assertThatIllegalArgumentException().isThrownBy(() -> apply("")).withMessageContaining("changes nothing");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> apply("@@\none\n"))
                .withMessageContaining("found: one");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Mistake.parse("id", HEAD.replace("Nudge", "Hint") + "@@\n-one\n"))
                .withMessageContaining("Nudge");
    }

    private void apply(String hunks) {
        Mistake.parse("id", HEAD + hunks).applyTo(new Course(root));
    }
}
