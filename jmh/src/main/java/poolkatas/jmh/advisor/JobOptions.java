package poolkatas.jmh.advisor;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import poolkatas.jmh.report.Words;
import poolkatas.jmh.work.JobSpec;

/** The three ways to tell the advisor what a task is. */
final class JobOptions {

    /** Well inside the time after which a task counts as hung. */
    private static final Duration LONGEST_TASK = Duration.ofSeconds(5);

    @Option(
            names = "--cpu",
            paramLabel = "TIME",
            parameterConsumer = Durations.class,
            description = "How long a task computes, such as 2ms.")
    @Nullable
    Duration cpu;

    @Option(
            names = "--wait",
            paramLabel = "TIME",
            parameterConsumer = Durations.class,
            description = "How long a task waits, such as 18ms.")
    @Nullable
    Duration waiting;

    @Option(names = "--source", paramLabel = "FILE", description = "Your Runnable or Callable, as a .java file.")
    @Nullable
    Path source;

    @Option(names = "--class", paramLabel = "NAME", description = "Your Runnable or Callable, compiled.")
    @Nullable
    String className;

    @Option(
            names = "--classpath",
            paramLabel = "PATH",
            description = "Where your class and its libraries are, as for java -cp. Default: this folder.")
    String classPath = ".";

    /** @throws IllegalArgumentException if the options do not describe exactly one task */
    JobSpec toSpec() throws IOException {
        long ways = Stream.of(cpu != null ? cpu : waiting, source, className)
                .filter(Objects::nonNull)
                .count();
        if (ways != 1) {
            throw new IllegalArgumentException("Describe the task in one way: --cpu 2ms --wait 18ms, or --source"
                    + " Job.java, or --class NAME --classpath PATH.");
        }
        if (source != null) {
            SourceJob.Compiled job = SourceJob.compile(source, expandedClassPath());
            return JobSpec.ofClass(job.className(), job.classes() + File.pathSeparator + expandedClassPath());
        }
        if (className != null) {
            return JobSpec.ofClass(className, expandedClassPath());
        }
        Duration total = orZero(cpu).plus(orZero(waiting));
        if (total.isZero()) {
            throw new IllegalArgumentException("--cpu and --wait are both zero, so there is no task to measure.");
        }
        if (total.compareTo(LONGEST_TASK) > 0) {
            throw new IllegalArgumentException("A task may take at most " + Words.duration(LONGEST_TASK)
                    + ". Divide --cpu and --wait by the same number: the threads needed stay the same.");
        }
        return JobSpec.simulated(orZero(cpu), orZero(waiting));
    }

    String describe(JobSpec spec) {
        return spec.isSimulated()
                ? Words.duration(orZero(cpu)) + " of computing and " + Words.duration(orZero(waiting)) + " of waiting"
                : spec.className();
    }

    // It is the java launcher that expands "lib/*", so a class loader and the compiler's API need it done for them.
    private String expandedClassPath() throws IOException {
        StringJoiner entries = new StringJoiner(File.pathSeparator);
        for (String entry : classPath.split(File.pathSeparator, -1)) {
            boolean wildcard = entry.endsWith("*");
            Path path = Path.of(wildcard ? entry.substring(0, entry.length() - 1) : entry)
                    .toAbsolutePath();
            if (wildcard ? !Files.isDirectory(path) : !Files.exists(path)) {
                throw new IllegalArgumentException("--classpath names " + entry + ", which does not exist.");
            }
            if (wildcard) {
                try (DirectoryStream<Path> jars = Files.newDirectoryStream(path, "*.{jar,JAR}")) {
                    jars.forEach(jar -> entries.add(jar.toString()));
                }
            } else {
                entries.add(path.toString());
            }
        }
        return entries.toString();
    }

    private static Duration orZero(@Nullable Duration time) {
        return Objects.requireNonNullElse(time, Duration.ZERO);
    }
}
