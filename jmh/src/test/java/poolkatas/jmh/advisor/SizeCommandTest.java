package poolkatas.jmh.advisor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SizeCommandTest {

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --cpu 2                      | --cpu: '2' has no unit
            --cpu 2ms --wait -18ms       | --wait: '-18ms' is negative
            --cpu 2 weeks                | unknown unit
            --cpu 2,5ms                  | is not a duration
            --cpu 99999999999999999999s  | longer than an hour
            --cpu 0ms                    | no task to measure
            --wait 6s                    | at most 5 s
            --json                       | Describe the task
            --cpu 2ms --class Job        | in one way
            --cpu 2ms --rate -5          | --rate must be a number above zero
            --cpu 2ms --rate NaN         | --rate must be a number above zero
            --cpu 2ms --max-threads 0    | --max-threads must be from 1
            --source Nowhere.java        | Nowhere.java
            --class Nowhere              | no class Nowhere
            --class Job --classpath gone | gone, which does not exist
            """)
    void refusesBadOptionsAndSaysWhy(String args, String message) {
        assertThat(size(args.split(" "))).isEqualTo(2);
        assertThat(err.toString()).contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            class Job {}                                                         | 2 | neither a Runnable nor a Callable
            abstract class Job implements Runnable {}                            | 2 | is abstract
            class Other {}                                                       | 2 | no class named Job
            class Job extends Thread { Job(int i) {} }                           | 2 | constructor without parameters
            class Job extends Thread { Job() { Integer.parseInt("x"); } }        | 2 | NumberFormatException
            class Job extends Thread { static int i = Integer.parseInt("x"); }   | 2 | NumberFormatException
            class Job extends Thread { int i = "x"; }                            | 3 | incompatible types
            class Job extends Thread { public void run() { "".charAt(1); } }     | 1 | at Job.run(Job.java:1)
            """)
    void explainsAJobThatCannotBeMeasured(String source, int exitCode, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("Job.java"), source);

        assertThat(size("--source", file.toString())).isEqualTo(exitCode);
        assertThat(err.toString()).contains(message).doesNotContain("at poolkatas.");
    }

    @Test
    void measuresOneSharedInstanceOfAFileAsWindowsWouldSaveIt() throws IOException {
        String source = """
                \uFEFFpackage shop.jobs; // größer
                public class Job implements java.util.concurrent.Callable<String> {
                    static int made;
                    Job() { if (++made > 1) throw new IllegalStateException("a second instance"); }
                    public String call() { java.util.concurrent.locks.LockSupport.parkNanos(1000000); return ""; }
                }
                """.replace("\n", "\r\n");
        Path file = Files.writeString(
                Files.createDirectory(folder.resolve("my jobs")).resolve("Job.java"), source);

        int exitCode = size("--source", file.toString(), "--json", "--search-time", "0s");

        assertThat(exitCode).as(err.toString()).isZero();
        JsonObject answer = JsonParser.parseString(out.toString()).getAsJsonObject();
        assertThat(answer.get("threads").getAsInt()).isEqualTo(1);
        assertThat(answer.get("ending").getAsString()).isEqualTo("OUT_OF_TIME");
        assertThat(folder.resolve("results"))
                .isDirectoryContaining("glob:**.html")
                .isDirectoryContaining("glob:**.json");
    }

    private int size(String... args) {
        String[] all = Stream.concat(
                        Stream.of(args),
                        Stream.of("--out", folder.resolve("results").toString()))
                .toArray(String[]::new);
        return new SizeCommand()
                .commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(all);
    }
}
