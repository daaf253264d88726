package poolkatas.coach;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import poolkatas.coach.build.Disk;
import poolkatas.coach.build.Maven;
import poolkatas.coach.build.Toolchain;
import poolkatas.coach.overlay.KataTests;
import poolkatas.coach.skeleton.Skeleton;
import poolkatas.coach.verdict.Answer;
import poolkatas.coach.verdict.Judge;
import poolkatas.course.Kata;

/** The launcher runs this after a build, and has the JVM archive the classes that it loads. */
@Command(name = "warm-up", hidden = true, description = "Do ahead of time what a first check would have to do.")
final class WarmUpCommand extends Subcommand {

    @Override
    public Integer call() throws InterruptedException {
        // The others need downloads that a learner on the core path may never want.
        List<Kata> katas = coach.course().katas().stream()
                .filter(kata -> !Maven.hasOwnDependencies(kata))
                .toList();
        Skeleton skeleton = Skeleton.of(katas.getFirst());
        try (Judge judge = coach.newJudge()) {
            judge.train(Answer.of(skeleton.kata(), skeleton.sources()));
        }
        // The learner's own code may hang, or not compile.
        Path sample = Toolchain.home().resolve("sample");
        skeleton.writeTo(sample);
        coach.execute("check", skeleton.kata().id(), "--from", sample.toString());
        Disk.delete(sample);
        for (Kata kata : katas) {
            new KataTests(coach.toolchain(), kata).compiled();
        }
        return ExitCode.PASSED;
    }
}
