package poolkatas.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import poolkatas.coach.build.SetupException;
import poolkatas.coach.console.JsonReport;
import poolkatas.coach.console.Report;
import poolkatas.coach.console.Screen;
import poolkatas.coach.overlay.Sources;
import poolkatas.coach.overlay.Submission;
import poolkatas.coach.sandbox.Observer;
import poolkatas.coach.sandbox.Selection;
import poolkatas.coach.verdict.Answer;
import poolkatas.coach.verdict.Judge;
import poolkatas.coach.verdict.Progress;
import poolkatas.coach.verdict.Status;
import poolkatas.coach.verdict.Together;
import poolkatas.coach.verdict.Verdict;
import poolkatas.course.Kata;

@Command(name = "check", description = "Run a kata's tests once.")
final class CheckCommand extends KataCommand {

    @Mixin
    private final JudgingOptions options = new JudgingOptions();

    @Option(names = "--all", description = "Check every kata.")
    private boolean all;

    @Option(names = "--solution", description = "Test the reference in place of your code.")
    private boolean solution;

    @Option(names = "--together", description = "Run the pool's tests on all of your finished parts at once.")
    private boolean together;

    @Option(names = "--keep-going", description = "Go on after the first failure.")
    private boolean keepGoing;

    private @Nullable Submission submission;

    @Override
    public Integer call() throws InterruptedException {
        if (all && name != null) {
            throw new SetupException("Name a kata or give --all, not both.");
        }
        if (solution && (together || options.from != null)) {
            throw new SetupException(
                    "--solution tests the reference alone, so it cannot go with --from or --together.");
        }
        try (Judge judge = coach.newJudge()) {
            if (options.from != null) {
                submission = new Submission(coach.resolve(options.from));
            }
            if (together) {
                return checkTogether(judge);
            }
            return all || (name == null && submission != null) ? checkSeveral(judge) : checkOne(judge, kata());
        }
    }

    private int checkOne(Judge judge, Kata kata) throws InterruptedException {
        Report report = new Report(coach.screen(), options.strict);
        if (options.json) {
            Verdict verdict = verdict(judge, kata, Observer.NONE);
            coach.screen().println(JsonReport.of(verdict, options.strict).toString());
            return ExitCode.of(List.of(verdict), options.strict);
        }
        report.heading(kata, whose());
        Verdict verdict = verdict(judge, kata, report);
        if (verdict.status() == Status.MISSING) {
            throw new SetupException(verdict.problem());
        }
        report.verdict(verdict);
        if (isLearners()) {
            report.advice(verdict);
        }
        return ExitCode.of(List.of(verdict), options.strict);
    }

    private int checkSeveral(Judge judge) throws InterruptedException {
        Screen screen = coach.screen();
        Report report = new Report(coach.screen(), options.strict);
        List<Verdict> verdicts = new ArrayList<>();
        for (Kata kata : several()) {
            Verdict verdict = verdict(judge, kata, Observer.NONE);
            verdicts.add(verdict);
            if (!options.json) {
                report.heading(kata, whose());
                report.details(verdict);
                screen.println(report.summary(verdict) + "\n");
            }
        }
        long passed = verdicts.stream().filter(it -> it.passes(options.strict)).count();
        screen.println(
                options.json
                        ? JsonReport.of(verdicts, options.strict).toString()
                        : passed + " of " + verdicts.size() + " katas passed.");
        return ExitCode.of(verdicts, options.strict);
    }

    private int checkTogether(Judge judge) throws InterruptedException {
        Together.Result result =
                new Together(coach.course(), judge, submission).check(name == null ? null : coach.kata(name));
        if (options.json) {
            coach.screen().println(JsonReport.of(result, options.strict).toString());
        } else {
            new Report(coach.screen(), options.strict).together(result);
        }
        return ExitCode.of(result.suites(), options.strict);
    }

    private List<Kata> several() {
        List<Kata> katas = coach.course().katas();
        if (all || submission == null) {
            return katas;
        }
        List<Kata> answered = katas.stream().filter(submission::answers).toList();
        if (answered.isEmpty()) {
            throw new SetupException(options.from + " has none of the classes of any kata.");
        }
        return answered;
    }

    private Verdict verdict(Judge judge, Kata kata, Observer observer) throws InterruptedException {
        Answer answer;
        try {
            answer = solution
                    ? Answer.reference(kata)
                    : Answer.of(kata, submission == null ? Sources.learner(kata) : submission.sources(kata));
        } catch (SetupException noAnswer) {
            return Verdict.missing(kata, String.valueOf(noAnswer.getMessage()));
        }
        Verdict verdict = judge.judge(answer, new Selection("", "", keepGoing), observer);
        if (isLearners()) {
            new Progress(judge).record(verdict);
        }
        return verdict;
    }

    private boolean isLearners() {
        return !solution && submission == null;
    }

    private String whose() {
        return solution ? "the reference, not your code" : Objects.toString(options.from, "your code");
    }
}
