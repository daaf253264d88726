package poolkatas.jmh.advisor;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import poolkatas.jmh.LabCommand;
import poolkatas.jmh.measure.JmhLab;
import poolkatas.jmh.report.Report;
import poolkatas.jmh.report.TextReport;
import poolkatas.jmh.work.JobSpec;
import poolkatas.jmh.work.Watchdog;

/** {@code kata size}. */
@Command(name = "kata size", description = "Measures how many threads a task needs here, and recommends a pool.")
public final class SizeCommand extends LabCommand {

    private static final int MOST_THREADS = 10_000;

    @Mixin
    JobOptions task = new JobOptions();

    @Option(names = "--rate", paramLabel = "N", description = "Target: tasks a second.")
    @Nullable
    Double rate;

    @Option(
            names = "--p99",
            paramLabel = "TIME",
            parameterConsumer = Durations.class,
            description = "Target: the latency that 99%% of tasks stay within.")
    @Nullable
    Duration p99;

    @Option(names = "--max-threads", paramLabel = "N", description = "The end of the range to search. Default: 1024.")
    int maxThreads = 1024;

    @Option(
            names = "--search-time",
            paramLabel = "TIME",
            parameterConsumer = Durations.class,
            description = "When to stop searching. Default: 40s.")
    Duration searchTime = Duration.ofSeconds(40);

    @Option(names = "--json", description = "Print the answer as JSON.")
    boolean json;

    public static void main(String[] args) {
        CommandLine command = new SizeCommand().commandLine();
        // The command keeps the real output. A task that prints would bury the answer, and break --json.
        command.setOut(command.getOut());
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        Runtime.getRuntime().addShutdownHook(new Thread(SizeCommand::explainExitByTask));
        System.exit(command.execute(args));
    }

    private static void explainExitByTask() {
        if (Watchdog.jobIsExiting()) {
            System.err.println("The task called System.exit, so there is nothing to measure.");
            Runtime.getRuntime().halt(FAILED);
        }
    }

    @Override
    protected int run() throws IOException, InterruptedException {
        checkLimits();
        try {
            return advise(task.toSpec());
        } catch (SourceJob.CompileException e) {
            log().print(e.getMessage());
            log().flush();
            return DOES_NOT_COMPILE;
        }
    }

    private void checkLimits() {
        if (rate != null && (!Double.isFinite(rate) || rate <= 0)) {
            throw new IllegalArgumentException("--rate must be a number above zero, but is " + rate + ".");
        }
        if (p99 != null && p99.isZero()) {
            throw new IllegalArgumentException("--p99 must be above zero.");
        }
        if (maxThreads < 1 || maxThreads > MOST_THREADS) {
            throw new IllegalArgumentException("--max-threads must be from 1 to " + MOST_THREADS + ".");
        }
    }

    private int advise(JobSpec job) throws IOException, InterruptedException {
        log().println("Timing one task by itself, then pools of several sizes. This usually takes about 15 s.");
        files.prepare();
        JmhLab lab = new JmhLab();
        Findings findings = new Advisor(lab, job, log()).advise(new Target(rate, p99), maxThreads, searchTime);

        Report report = findings.asReport(task.describe(job));
        log().println();
        if (json) {
            out().println(findings.asJson());
        } else {
            TextReport.print(report, out());
        }
        files.write(report, lab, log());
        return findings.advice().targetMet() ? PASSED : FAILED;
    }
}
