package poolkatas.coach.console;

import java.nio.file.Path;
import java.util.List;
import poolkatas.coach.overlay.Source;
import poolkatas.coach.sandbox.Observer;
import poolkatas.coach.sandbox.Outcome;
import poolkatas.coach.sandbox.Outcome.Failure;
import poolkatas.coach.verdict.Status;
import poolkatas.coach.verdict.Together;
import poolkatas.coach.verdict.Verdict;
import poolkatas.course.Kata;

/** Tells a person of a run: each test as it passes, then the verdict. */
public final class Report implements Observer {

    private final Screen screen;
    private final boolean strict;

    public Report(Screen screen, boolean strict) {
        this.screen = screen;
        this.strict = strict;
    }

    public void heading(Kata kata, String whose) {
        screen.println(screen.bold(kata.id()) + ": testing " + whose);
    }

    @Override
    public void started(String name, int number, int total) {
        screen.status("  ..  test " + number + " of " + total);
    }

    @Override
    public void passed(String name, List<String> notes) {
        screen.status("");
        screen.println("  " + screen.green("ok") + "  " + name);
        notes.forEach(note -> screen.println("      " + note));
    }

    public void verdict(Verdict verdict) {
        screen.status("");
        screen.println("");
        details(verdict);
        screen.println(summary(verdict));
    }

    /** Why the verdict is not a plain pass, if it is not. */
    public void details(Verdict verdict) {
        if (!verdict.problem().isEmpty()) {
            String problem = verdict.problem();
            for (Source source : verdict.sources()) {
                problem = problem.replace(source.location(), screen.show(Path.of(source.location())));
            }
            screen.println(problem + "\n");
        }
        for (Failure failure : verdict.outcome().failures()) {
            screen.println(screen.red("FAILED") + "  " + screen.bold(failure.name()) + "\n");
            screen.println(failure.message() + "\n");
            if (!failure.output().isBlank()) {
                screen.println("The last that was printed:\n" + failure.output().indent(2));
            }
            verdict.placeIn(failure.message())
                    .ifPresent(place -> screen.println(screen.show(Path.of(place.file())) + ":" + place.line()));
        }
        if (!verdict.borrowed().isEmpty()) {
            screen.println(screen.yellow("This answer has borrowed ") + String.join(", ", verdict.borrowed())
                    + ". The lesson lists the building blocks that are allowed.");
        }
    }

    public String summary(Verdict verdict) {
        Outcome outcome = verdict.outcome();
        String count = outcome.passed() + " of " + outcome.total() + " tests passed"
                + (outcome.skipped() > 0 ? ", " + outcome.skipped() + " skipped" : "");
        return switch (verdict.status()) {
            case PASSED -> screen.green("PASSED") + "  " + count + ".";
            case BORROWED -> screen.yellow("BORROWED") + "  " + count + (strict ? ", but --strict fails it." : ".");
            case COMPILE_ERROR -> screen.red("The code does not compile.");
            case MISSING, NOT_STARTED -> screen.yellow("No answer to judge.");
            case FAILED ->
                screen.red(
                        outcome.total() == 0 ? "No test could run." : count + ", " + outcome.remaining() + " to go.");
        };
    }

    public void together(Together.Result result) {
        screen.println("Together: " + String.join(", ", result.parts()) + ". The reference stands in for the rest.\n");
        for (Verdict verdict : result.suites()) {
            screen.println("The tests of " + screen.bold(verdict.kata().id()) + ": " + summary(verdict));
            details(verdict);
        }
    }

    /** What a learner can do now. */
    public void advice(Verdict verdict) {
        Kata kata = verdict.kata();
        if (verdict.status() == Status.FAILED) {
            screen.println("Lesson: " + screen.show(kata.lesson()) + "    Stuck? ./kata hint " + kata.number());
        } else if (verdict.passes(strict)) {
            screen.println("\nRead the debrief:           " + screen.show(kata.lesson()));
            screen.println("Compare with the reference: ./kata diff " + kata.number());
            List<Kata> katas = kata.course().katas();
            katas.stream()
                    .skip(katas.indexOf(kata) + 1L)
                    .findFirst()
                    .ifPresent(next -> screen.println("The next kata:              ./kata watch " + next.id()));
        }
    }
}
