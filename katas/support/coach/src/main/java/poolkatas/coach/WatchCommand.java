package poolkatas.coach;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import poolkatas.course.Kata;

@Command(name = "watch", description = "Check a kata on every save. Keys: h hint, r rerun, n next, q quit.")
final class WatchCommand extends KataCommand {

    @Mixin
    private final JudgingOptions options = new JudgingOptions();

    @Override
    public Integer call() throws InterruptedException {
        Kata kata = kata();
        new Watch(coach, options, Keyboard.listen(coach.screen().terminal())).run(kata);
        return ExitCode.PASSED;
    }
}
