package poolkatas.coach;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import poolkatas.coach.build.SetupException;
import poolkatas.coach.skeleton.Skeleton;
import poolkatas.course.Kata;

@Command(name = "skeletons", description = "For maintainers: keep the committed skeletons in step with the reference.")
final class SkeletonsCommand extends Subcommand {

    @Parameters(arity = "0..1", paramLabel = "KATA", description = "A number or a name. Default: every kata.")
    private @Nullable String name;

    @Option(names = "--check", description = "Fail if a kata's src/main is not its skeleton.")
    private boolean check;

    @Option(names = "--write", description = "Write the skeletons, after a backup of what they replace.")
    private boolean write;

    @Override
    public Integer call() {
        if (check == write) {
            throw new SetupException("Give either --check or --write.");
        }
        int exitCode = ExitCode.PASSED;
        for (Kata kata : coach.kataOrAll(name)) {
            Skeleton skeleton = Skeleton.of(kata);
            String state = "up to date";
            if (!skeleton.isInPlace() && write) {
                state = "written"
                        + skeleton.install()
                                .map(backup -> "; the old files are in " + coach.show(backup))
                                .orElse("");
            } else if (!skeleton.isInPlace()) {
                state = "differs from its skeleton; to replace it: ./kata skeletons " + kata.number() + " --write";
                exitCode = ExitCode.FAILED;
            }
            coach.screen().println(kata.id() + ": " + state);
        }
        return exitCode;
    }
}
