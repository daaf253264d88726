package poolkatas.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static poolkatas.coach.SampleCourse.RIGHT_COUNTER;
import static poolkatas.coach.SampleCourse.counter;
import static poolkatas.coach.SampleCourse.evens;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import poolkatas.coach.build.SetupException;
import poolkatas.coach.overlay.Borrowing;
import poolkatas.coach.overlay.Overlay;
import poolkatas.coach.overlay.Source;
import poolkatas.coach.overlay.Submission;

class SubmissionTest extends OnSampleCourse {

    @Test
    void takesTheKatasClassesAndTheHelpersThatTheyUse() {
        sample.write(
                "in/UPLOAD_17.JAVA",
                counter("return count = Step.up(count);").replace("pool;", "pool; import util.*;"));
        sample.write(
                "in/a/Step.java",
                "package util; public class Step { public static int up(int n) { return n + One.ONE; } }");
        sample.write("in/b/Bits.java", "package util; class Zero {} class One { static int ONE = 1; }");
        sample.write("in/Unused.java", "package poolkatas.pool; class Unused { broken");
        sample.write("in/Evens.java", evens("broken"));
        sample.write("in/._Counter.java", "\0\0");

        assertThat(chosen("in", "1")).containsExactly("UPLOAD_17.JAVA", "Step.java", "Bits.java");
        assertThat(sample.run("check", "1", "--from", "in").exitCode()).isZero();
    }

    @Test
    void theReferenceStandsInForAnotherKatasClass() {
        sample.write("in/Evens.java", evens("return 2 * new Counter().next();"));
        sample.write("in/Counter.java", counter("broken"));

        assertThat(chosen("in", "2")).containsExactly("Evens.java");
    }

    @Test
    void ofTwoHelpersOfOneNameTheNearerIsTaken() {
        sample.write("in/a/Node.java", "package poolkatas.pool; class Node { int far; }");
        sample.write("in/b/Node.java", "package poolkatas.pool; class Node { int near; }");
        sample.write("in/b/Counter.java", counter("return new Node().near;"));

        assertThat(sources("in", "1").get(1).text()).contains("near");
    }

    @Test
    void aWholeCopyOfTheCourseIsJudgedOnTheLearnersFiles() {
        sample.save("1", RIGHT_COUNTER);
        sample.write(".kata/backups/Counter.java", counter("return 0;"));

        assertThat(sources(".", "1")).extracting(Source::text).containsExactly(RIGHT_COUNTER);
    }

    @Test
    void aCommentInAnotherEncodingDoesNoHarm() throws IOException {
        Files.createDirectory(sample.root.resolve("in"));
        Files.writeString(
                sample.root.resolve("in/Counter.java"), "// café\n" + RIGHT_COUNTER, StandardCharsets.ISO_8859_1);

        assertThat(sources("in", "1").get(0).text()).endsWith("\n" + RIGHT_COUNTER);
    }

    @Test
    void aFileTooBrokenToDeclareItsClassIsACompileError() {
        sample.write("in/Counter.java", "pakage poolkatas.pool; clas Counter {");

        assertThat(sample.run("check", "1", "--from", "in").exitCode()).isEqualTo(3);
    }

    @Test
    void refusesToChooseBetweenTwoVersions() {
        sample.write("in/old/Counter.java", counter("return 0;"));
        sample.write("in/new/Counter.java", RIGHT_COUNTER);

        assertThatThrownBy(() -> sources("in", "1"))
                .isInstanceOf(SetupException.class)
                .hasMessageContaining("more than one version");
    }

    @Test
    void pointsAtAFileInTheWrongPackage() {
        sample.write("in/Counter.java", RIGHT_COUNTER.replace("poolkatas.pool", "homework"));

        assertThatThrownBy(() -> sources("in", "1")).hasMessageContainingAll("homework.Counter", "package line");
    }

    @Test
    void refusesAFilePastTheLimit() {
        sample.write("in/Counter.java", RIGHT_COUNTER + " ".repeat(1 << 20));

        assertThatThrownBy(() -> sources("in", "1")).hasMessageContaining("larger than 1 MB");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            return new java.util.concurrent.atomic.AtomicInteger() {}.get();                  | 1
            java.util.function.IntUnaryOperator up = Math::incrementExact; return 0;          | 1
            return "java.util.concurrent.atomic.AtomicInteger".length();                      | 1
            return Math.abs(1); /* java.util.concurrent.atomic.AtomicInteger */               | 0
            return new java.util.concurrent.atomic.AtomicIntegerArray(1).get(0);              | 0
            """)
    void borrowingIsUseAndNotMention(String code, int borrowed) throws InterruptedException {
        List<Source> sources = List.of(Source.of("poolkatas/pool/Counter.java", counter(code)));
        try (Overlay overlay = Overlay.compile(sample.toolchain, sample.kata("1"), sources)) {
            assertThat(Borrowing.in(overlay, sample.kata("1"))).hasSize(borrowed);
        }
    }

    private List<Source> sources(String folder, String kata) {
        return new Submission(sample.root.resolve(folder).normalize()).sources(sample.kata(kata));
    }

    private List<String> chosen(String folder, String kata) {
        return sources(folder, kata).stream()
                .map(source -> Path.of(source.location()).getFileName().toString())
                .toList();
    }
}
