package poolkatas.coach;

import picocli.CommandLine.Command;

@Command(
        name = "size",
        description = "Measure how many threads a task needs, and recommend a pool.",
        preprocessor = LabSubcommand.PassThrough.class)
final class SizeCommand extends LabSubcommand {

    @Override
    public Integer call() throws InterruptedException {
        return runInLab("poolkatas.jmh.advisor.SizeCommand", typed);
    }
}
