package poolkatas.overflow;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A {@link Node} in a JVM of its own, and what it has said. */
final class NodeProcess implements AutoCloseable {

    final List<Long> stored = new ArrayList<>();
    final List<Long> ran = new ArrayList<>();

    private final Process process;
    private final BufferedReader output;
    private final Writer input;

    /** Returns when the node has opened the store. */
    NodeProcess(String url, Node.Role role, Duration lease, long firstNumber) throws IOException {
        process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Node.class.getName(),
                        role.name(),
                        String.valueOf(lease.toMillis()),
                        String.valueOf(firstNumber))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        output = process.inputReader(StandardCharsets.UTF_8);
        input = process.outputWriter(StandardCharsets.UTF_8);
        // Not an argument, because others could read its password in the list of processes.
        tell(url);
        assertThat(output.readLine()).as("the node's first line").isEqualTo("ready");
    }

    void go() throws IOException {
        tell("go");
    }

    void readUntilStored(int jobs) throws IOException {
        while (stored.size() < jobs) {
            note(Objects.requireNonNull(output.readLine(), "The node has ended by itself"));
        }
    }

    /** Reads the rest of the output, and returns the exit code. */
    int readToEnd() {
        output.lines().forEach(this::note);
        return process.onExit().join().exitValue();
    }

    /** SIGKILL, or its like on Windows. {@code Process.destroyForcibly} would also discard the unread output. */
    void kill() {
        process.toHandle().destroyForcibly();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private void tell(String line) throws IOException {
        input.write(line + "\n");
        input.flush();
    }

    private void note(String line) {
        String[] words = line.split(" ", 2);
        (words[0].equals("ran") ? ran : stored).add(Long.valueOf(words[1]));
    }
}
