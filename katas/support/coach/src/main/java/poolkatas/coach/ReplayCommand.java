package poolkatas.coach;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import poolkatas.coach.build.Programs;
import poolkatas.coach.build.SetupException;
import poolkatas.coach.overlay.KataTests;
import poolkatas.coach.overlay.Overlay;
import poolkatas.course.Kata;
import poolkatas.testkit.race.Replay;
import poolkatas.testkit.race.search.ReplayId;

@Command(name = "replay", description = "Rerun a reported race, and show every step.")
final class ReplayCommand extends Subcommand {

    private static final String DEBUGGER = "-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=127.0.0.1:";

    @Parameters(index = "0", paramLabel = "KATA", description = "A number or a name.")
    private String name = "";

    @Parameters(index = "1", paramLabel = "ID", description = "From the end of the race's report.")
    private String id = "";

    @Option(names = "--from", paramLabel = "DIR", description = "Replay on the Java files under DIR, in any layout.")
    private @Nullable Path from;

    @Option(
            names = "--debug",
            paramLabel = "PORT",
            arity = "0..1",
            fallbackValue = "5005",
            description = "Wait for a debugger to attach on this local port. Default: ${FALLBACK-VALUE}.")
    private @Nullable Integer debugPort;

    @Override
    public Integer call() throws InterruptedException {
        Kata kata = coach.kata(name);
        List<String> options = jvmOptions();
        try (Overlay overlay = Overlay.compile(coach.toolchain(), kata, coach.sources(kata, from))) {
            KataTests tests = new KataTests(coach.toolchain(), kata);
            Path classes = tests.compiledFor(overlay);
            List<Path> classPath = new ArrayList<>(tests.classPath(List.of(overlay.folder(), classes)));
            classPath.addAll(coach.toolchain().libraries());
            return run(Programs.java(options, classPath, Replay.class.getName(), List.of(classes.toString())));
        }
    }

    private List<String> jvmOptions() {
        List<String> options =
                new ArrayList<>(List.of("-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"));
        options.add("-Dkata.quiet=true");
        try {
            options.add("-D" + ReplayId.PROPERTY + "=" + ReplayId.parse(id));
        } catch (IllegalArgumentException malformed) {
            throw new SetupException(String.valueOf(malformed.getMessage()));
        }
        if (debugPort != null) {
            if (debugPort < 0 || debugPort > Character.MAX_VALUE) {
                throw new SetupException("--debug takes a port from 0 to 65535, not " + debugPort + ".");
            }
            options.add(DEBUGGER + debugPort);
        }
        return options;
    }

    // A JVM of its own and not the sandbox, whose time limit would end a thread that stands at a breakpoint.
    private int run(List<String> command) throws InterruptedException {
        Process child = Programs.start(new ProcessBuilder(command).redirectErrorStream(true));
        child.inputReader(StandardCharsets.UTF_8).lines().forEach(coach.screen()::println);
        int exitCode = Programs.await(child);
        return exitCode == ExitCode.PASSED || exitCode == ExitCode.USAGE ? exitCode : ExitCode.FAILED;
    }
}
