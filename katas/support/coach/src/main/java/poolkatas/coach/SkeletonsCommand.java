package poolkatas.coach;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import poolkatas.coach.build.Disk;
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

    @Option(
            names = "--to",
            paramLabel = "DIR",
            description = "With --write: write to DIR/katas, and leave src/main alone.")
    private @Nullable Path to;

    @Override
    public Integer call() {
        if (check == write) {
            throw new SetupException("Give either --check or --write.");
        }
        if (to != null) {
            export(coach.resolve(to));
            return ExitCode.PASSED;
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

    private void export(Path root) {
        if (check || Files.exists(root.resolve("katas/pom.xml"))) {
            throw new SetupException(
                    "--to goes with --write, and with a folder that is not a course: it makes no backup.");
        }
        if (name == null && Files.exists(root.resolve("katas"))) {
            // A kata may have been renamed since the last time.
            Disk.children(root.resolve("katas")).forEach(kata -> Disk.delete(kata.resolve("src/main/java")));
        }
        for (Kata kata : coach.kataOrAll(name)) {
            Path folder = root.resolve(coach.course().root().relativize(kata.learnerSources()));
            Skeleton.of(kata).writeTo(folder);
            coach.screen().println(kata.id() + ": written to " + coach.show(folder));
        }
    }
}
