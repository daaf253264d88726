package poolkatas.coach;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import poolkatas.coach.build.Programs;

/** A subcommand that lives in {@code benchmarks.jar}, where its options and its help are too. */
abstract class LabSubcommand extends Subcommand {

    /** Everything after the subcommand's name, as typed. */
    final List<String> typed = new ArrayList<>();

    /** Takes the arguments before picocli can object to them, or answer {@code --help} itself. */
    static final class PassThrough implements IParameterPreprocessor {
        @Override
        @SuppressWarnings("JdkObsolete") // The Stack is picocli's.
        public boolean preprocess(Stack<String> args, CommandSpec command, ArgSpec unused, Map<String, Object> info) {
            while (!args.isEmpty()) {
                ((LabSubcommand) command.userObject()).typed.add(args.pop());
            }
            return false;
        }
    }

    int runInLab(String mainClass, List<String> args) throws InterruptedException {
        Path jar = coach.maven().jar("jmh", "benchmarks.jar");
        List<String> options = List.of(
                "-Dkata.results=" + coach.course().root().resolve("results"),
                // JMH uses sun.misc.Unsafe, and the JDK would warn of that in the middle of the output.
                "--sun-misc-unsafe-memory-access=allow");
        return Programs.run(Programs.java(options, List.of(jar), mainClass, args), coach.resolve(Path.of("")));
    }
}
