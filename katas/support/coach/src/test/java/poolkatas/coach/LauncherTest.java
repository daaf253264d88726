package poolkatas.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import poolkatas.coach.SampleCourse.Run;
import poolkatas.coach.build.Disk;
import poolkatas.course.Course;

/** Runs a copy of the shell launcher beside stand-ins for Java and Maven, which only say that they were called. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class LauncherTest {

    private Path root;
    private Path jdk;

    @BeforeEach
    void copyLauncher(@TempDir Path temp) throws IOException {
        root = temp.resolve("a course");
        jdk = temp.resolve("a jdk");
        for (String input : List.of(
                "solutions/core/src/main/A.java",
                "katas/support/coach/src/main/B.java",
                "solutions/core/pom.xml",
                "katas/support/coach/pom.xml",
                "pom.xml")) {
            Disk.write(root.resolve(input), "");
        }
        Files.copy(Course.containing(Path.of("")).orElseThrow().root().resolve("kata"), root.resolve("kata"));
        tools("25.0.1", "3.10.0");
    }

    @Test
    void buildsOnFirstUseAndWhenTheReferenceChanges() throws Exception {
        assertThat(launch().err()).contains("Building");
        Disk.write(root.resolve("katas/01-counter/src/main/java/Counter.java"), "the learner's own");
        assertThat(launch()).isEqualTo(new Run(0, "$(last) argument\n", ""));

        Path reference = root.resolve("solutions/core/src/main/A.java");
        Disk.write(reference, "changed, and dated in the future");
        Files.setLastModifiedTime(reference, FileTime.from(Instant.now().plusSeconds(3_600)));
        assertThat(launch().err()).contains("Building");
        assertThat(launch().err()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"21.0.2, 3.10.0, Install JDK 25", "25, 3.6.3, Install Maven 3.10", "25, 3.9.11, Install Maven 3.10"})
    void anOldToolGetsOneLine(String java, String maven, String advice) throws Exception {
        tools(java, maven);

        Run run = launch();

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains(advice);
    }

    @Test
    void aMissingJdkGetsOneLine() throws Exception {
        Files.delete(jdk.resolve("bin/java"));

        assertThat(launch().err()).hasLineCount(1).contains("Install JDK 25");
    }

    private void tools(String java, String maven) {
        tool(
                "java",
                "for last; do :; done; [ \"$1\" = --list-modules ] && echo jdk.compiler@" + java
                        + " || echo \"$last\"");
        tool("mvn", "echo 'Apache Maven " + maven + " (build)'");
    }

    private void tool(String name, String script) {
        Path file = jdk.resolve("bin").resolve(name);
        Disk.write(file, "#!/bin/sh\n" + script + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }

    private Run launch() throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder("sh", root.resolve("kata").toString(), "check", "$(last) argument");
        builder.environment().put("JAVA_HOME", jdk.toString());
        builder.environment().put("PATH", jdk.resolve("bin") + ":" + System.getenv("PATH"));
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Run(process.waitFor(), out, err);
    }
}
