package poolkatas.coach;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import poolkatas.coach.console.Screen;
import poolkatas.coach.verdict.Judge;
import poolkatas.coach.watch.Keyboard;
import poolkatas.coach.watch.Watch;
import poolkatas.course.Kata;

@Command(name = "watch", description = "Check a kata on every save. Keys: h hint, r rerun, n next, q quit.")
final class WatchCommand extends KataCommand {

    @Mixin
    private final JudgingOptions options = new JudgingOptions();

    @Override
    public Integer call() throws InterruptedException {
        Kata kata = kata();
        Path from = options.from == null ? null : coach.resolve(options.from);
        Screen screen = coach.screen();
        try (Judge judge = coach.newJudge()) {
            new Watch(
                            screen,
                            judge,
                            new Watch.Options(from, options.strict, options.json),
                            Keyboard.listen(screen.terminal()))
                    .run(kata);
        }
        return ExitCode.PASSED;
    }
}
