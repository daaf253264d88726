package poolkatas.jmh;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import poolkatas.jmh.measure.TrialException;
import poolkatas.jmh.report.ResultFiles;
import poolkatas.jmh.work.JobException;

/** What the lab's commands share: where output goes, and how a failure becomes a message and an exit code. */
@Command(sortOptions = false, sortSynopsis = false, usageHelpWidth = 100)
@SuppressWarnings("NullAway.Init")
public abstract class LabCommand implements Callable<Integer> {

    public static final int PASSED = 0;
    public static final int FAILED = 1;
    public static final int WRONG_USAGE = 2;
    public static final int DOES_NOT_COMPILE = 3;

    @Mixin
    protected ResultFiles files;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Spec
    CommandSpec spec;

    /** Does the work and returns the exit code. */
    protected abstract int run() throws IOException, InterruptedException;

    @Override
    public final Integer call() throws InterruptedException {
        try {
            return run();
        } catch (JobException | TrialException e) {
            log().println(e.getMessage());
            return FAILED;
        } catch (IllegalArgumentException e) {
            log().println(e.getMessage());
            return WRONG_USAGE;
        } catch (IOException e) {
            log().println("A file could not be read or written: " + e);
            return WRONG_USAGE;
        }
    }

    public CommandLine commandLine() {
        return new CommandLine(this).setParameterExceptionHandler((e, args) -> {
            log().println(e.getMessage());
            log().println("See " + spec.name() + " --help.");
            return WRONG_USAGE;
        });
    }

    /** For the answer. */
    protected PrintWriter out() {
        return spec.commandLine().getOut();
    }

    /** For progress and errors, so that the answer can be piped. */
    protected PrintWriter log() {
        return spec.commandLine().getErr();
    }
}
