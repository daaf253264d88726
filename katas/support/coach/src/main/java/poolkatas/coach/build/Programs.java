package poolkatas.coach.build;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Starts other programs, and sees to it that neither they nor their children outlive the command. */
public final class Programs {

    private static final Set<Process> RUNNING = new HashSet<>();
    private static boolean ending;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(Programs::killAll, "end-children"));
    }

    private Programs() {}

    /** The command line that runs a main class on the JDK that runs this command. */
    public static List<String> java(List<String> options, List<Path> classPath, String mainClass, List<String> args) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(options);
        command.addAll(List.of("-cp", join(classPath), mainClass));
        command.addAll(args);
        return command;
    }

    public static String join(List<Path> classPath) {
        return classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    /** Runs a program on the user's own terminal, and returns its exit code. */
    public static int run(List<String> command, Path workingFolder) throws InterruptedException {
        return await(start(
                new ProcessBuilder(command).directory(workingFolder.toFile()).inheritIO()));
    }

    public static synchronized Process start(ProcessBuilder builder) {
        Process process = Disk.unchecked(builder::start);
        RUNNING.removeIf(other -> !other.isAlive());
        RUNNING.add(process);
        // Other threads go on while the shutdown hooks run.
        if (ending) {
            kill(process);
        }
        return process;
    }

    private static synchronized void killAll() {
        ending = true;
        RUNNING.forEach(Programs::kill);
    }

    /** Returns the exit code. An interrupt kills the program. */
    public static int await(Process process) throws InterruptedException {
        try {
            return process.waitFor();
        } catch (InterruptedException e) {
            kill(process);
            throw e;
        }
    }

    public static void kill(Process process) {
        // Listed first: once their parent is gone, they are nobody's descendants.
        List<ProcessHandle> descendants = process.descendants().toList();
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }
}
