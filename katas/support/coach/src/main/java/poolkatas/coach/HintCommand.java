package poolkatas.coach;

import picocli.CommandLine.Command;
import poolkatas.coach.lesson.Hints;

@Command(name = "hint", description = "Show the next hint.")
final class HintCommand extends KataCommand {

    @Override
    public Integer call() throws InterruptedException {
        coach.screen().println(new Hints(kata()).next());
        return ExitCode.PASSED;
    }
}
