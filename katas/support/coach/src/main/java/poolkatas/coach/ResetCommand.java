package poolkatas.coach;

import picocli.CommandLine.Command;
import poolkatas.coach.console.Screen;
import poolkatas.coach.lesson.Hints;
import poolkatas.coach.skeleton.Skeleton;
import poolkatas.course.Kata;

@Command(name = "reset", description = "Start a kata again from its skeleton, after a backup of your code.")
final class ResetCommand extends KataCommand {

    @Override
    public Integer call() throws InterruptedException {
        Kata kata = kata();
        Screen screen = coach.screen();
        Skeleton skeleton = Skeleton.of(kata);
        new Hints(kata).forget();
        if (skeleton.isInPlace()) {
            screen.println(kata.id() + " is its skeleton already, so there is nothing to back up.");
        } else {
            skeleton.install().ifPresent(backup -> screen.println("Your code is kept in " + coach.show(backup)));
            screen.println(kata.id() + " is a skeleton again.");
        }
        return ExitCode.PASSED;
    }
}
