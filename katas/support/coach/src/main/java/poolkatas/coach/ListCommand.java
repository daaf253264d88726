package poolkatas.coach;

import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Command;
import poolkatas.coach.console.Screen;
import poolkatas.coach.lesson.Lesson;
import poolkatas.coach.verdict.Judge;
import poolkatas.coach.verdict.Progress;
import poolkatas.coach.verdict.Status;
import poolkatas.course.Kata;

@Command(name = "list", description = "Show the course, and where you stand.")
final class ListCommand extends Subcommand {

    @Override
    public Integer call() throws InterruptedException {
        Map<Kata, Status> statuses = new LinkedHashMap<>();
        try (Judge judge = coach.newJudge()) {
            for (Kata kata : coach.course().katas()) {
                statuses.put(kata, new Progress(judge).of(kata));
            }
        }
        Screen screen = coach.screen();
        statuses.forEach((kata, status) -> screen.println("%s %-18s %s  %s"
                .formatted(
                        kata.core() ? "*" : " ",
                        kata.id(),
                        cell(status),
                        Lesson.of(kata).title())));
        long solved = statuses.values().stream().filter(Status::testsPass).count();
        screen.println("\n" + solved + " of " + statuses.size() + " solved. * marks the short core path.");
        statuses.keySet().stream()
                .filter(kata -> !statuses.getOrDefault(kata, Status.NOT_STARTED).testsPass())
                .findFirst()
                .ifPresent(next -> screen.println(
                        "Next: read " + coach.show(next.lesson()) + " and run ./kata watch " + next.number()));
        return ExitCode.PASSED;
    }

    private String cell(Status status) {
        String text = "%-13s".formatted(status.label().replace('-', ' '));
        return switch (status) {
            case PASSED -> coach.screen().green(text);
            case BORROWED -> coach.screen().yellow(text);
            case FAILED, COMPILE_ERROR -> coach.screen().red(text);
            case NOT_STARTED, MISSING -> text;
        };
    }
}
