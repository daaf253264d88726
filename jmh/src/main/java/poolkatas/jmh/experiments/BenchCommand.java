package poolkatas.jmh.experiments;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import poolkatas.jmh.LabCommand;
import poolkatas.jmh.load.Pools;
import poolkatas.jmh.measure.JmhLab;
import poolkatas.jmh.measure.Lab;
import poolkatas.jmh.report.Report;
import poolkatas.jmh.report.Table;
import poolkatas.jmh.report.TextReport;
import poolkatas.jmh.report.Words;

/** {@code kata bench}. */
@Command(
        name = "kata bench",
        description = "Runs an experiment, prints its figures and writes a report with charts.",
        footer = "%nFor one kata, or code from elsewhere: kata bench mine [KATA] [--from DIR]")
public final class BenchCommand extends LabCommand {

    @Parameters(arity = "0..1", paramLabel = "EXPERIMENT", description = "With none, lists them.")
    @Nullable
    String name;

    @Option(names = "--full", description = "Measure for publishing: 5 JVMs and 25 s for each figure.")
    boolean full;

    @Mixin
    Answers answers = new Answers();

    public static void main(String[] args) {
        System.exit(new BenchCommand().commandLine().execute(args));
    }

    List<Experiment> experiments() {
        return List.of(
                SizingExperiment.onThisMachine(),
                new ThreadPerTaskExperiment(),
                new QueuesExperiment(),
                new QueueVsThreadsExperiment(),
                new OverloadExperiment(),
                new StealingExperiment(),
                new NeighboursExperiment(Pools.cores()),
                new MineExperiment(answers),
                new PoolsExperiment(answers));
    }

    @Override
    protected int run() throws IOException, InterruptedException {
        if (name == null) {
            list();
            return PASSED;
        }
        Experiment experiment = experiments().stream()
                .filter(candidate -> candidate.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no experiment '" + name + "'. There are "
                        + Words.list(
                                experiments().stream().map(Experiment::name).toList()) + "."));
        files.prepare();
        JmhLab jmh = new JmhLab();
        Lab lab = new ProgressLab(jmh, log(), System::nanoTime);
        Report report = new Report(experiment.name(), experiment.question(), experiment.run(full ? lab.inFull() : lab));
        log().println();
        TextReport.print(report, out());
        files.write(report, jmh, log());
        return PASSED;
    }

    private void list() {
        List<List<String>> rows = experiments().stream()
                .map(experiment -> List.of(experiment.name(), experiment.question()))
                .toList();
        out().println(TextReport.laidOut(new Table(List.of("experiment", "question"), rows)));
        out().println("Run one with: ./kata bench sizing    (up to 90 s; close other busy programs first)");
    }
}
