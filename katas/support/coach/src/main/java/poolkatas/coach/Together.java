package poolkatas.coach;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import poolkatas.coach.build.Maven;
import poolkatas.coach.build.SetupException;
import poolkatas.coach.overlay.Borrowing;
import poolkatas.coach.overlay.Overlay;
import poolkatas.coach.overlay.Source;
import poolkatas.coach.overlay.Sources;
import poolkatas.coach.overlay.Submission;
import poolkatas.coach.sandbox.Observer;
import poolkatas.coach.sandbox.Selection;
import poolkatas.coach.verdict.Answer;
import poolkatas.coach.verdict.Judge;
import poolkatas.coach.verdict.Progress;
import poolkatas.coach.verdict.Status;
import poolkatas.coach.verdict.Verdict;
import poolkatas.course.Kata;
import poolkatas.course.Origin;

/** {@code check --together}: parts that each work with the reference may yet fail with each other. */
record Together(
        Coach coach,
        Judge judge,
        JudgingOptions options,
        @Nullable Submission submission) {

    private static final String POOL_PACKAGE = "poolkatas.pool.";

    /** Runs one kata's tests, whether it is finished or not; or, given none, those of every part of the pool. */
    int check(@Nullable Kata only) throws InterruptedException {
        List<Kata> pool = coach.course().katas().stream()
                .filter(kata -> kata.classes().stream().anyMatch(name -> name.startsWith(POOL_PACKAGE)))
                .toList();
        List<Kata> parts = new ArrayList<>();
        for (Kata kata : coach.course().katas()) {
            if (kata.equals(only) || isFinished(kata)) {
                parts.add(kata);
            }
        }
        if (only == null && parts.stream().noneMatch(pool::contains)) {
            throw new SetupException("No part of the pool is finished yet, so only the reference would be tested."
                    + " The parts are " + String.join(", ", ids(pool)) + ".");
        }
        List<Verdict> verdicts = new ArrayList<>();
        for (Kata suite : only == null ? pool : List.of(only)) {
            Answer answer =
                    new Answer(suite, sources(parts, suite), parts.contains(suite) ? Origin.LEARNER : Origin.ANY);
            Verdict verdict = judge.judge(answer, Selection.ALL, Observer.NONE);
            boolean mayHaveBorrowed =
                    parts.contains(suite) && !verdict.borrowed().isEmpty();
            verdicts.add(verdict.withBorrowed(mayHaveBorrowed ? borrowedBy(suite) : List.of()));
        }
        report(parts, verdicts);
        return ExitCode.of(verdicts, options.strict);
    }

    private boolean isFinished(Kata kata) throws InterruptedException {
        if (submission != null && !submission.answers(kata)) {
            return false;
        }
        Status status = submission == null
                ? new Progress(judge).of(kata)
                : judge.judge(Answer.of(kata, sources(kata)), Selection.ALL, Observer.NONE)
                        .status();
        return status.testsPass();
    }

    private List<Source> sources(Kata kata) {
        return submission == null ? Sources.learner(kata) : submission.sources(kata);
    }

    // Two parts may share a helper. A part with dependencies of its own compiles only for its own tests.
    private List<Source> sources(List<Kata> parts, Kata suite) {
        Map<List<String>, Source> distinct = new LinkedHashMap<>();
        parts.stream()
                .filter(part -> part.equals(suite) || !Maven.hasOwnDependencies(part))
                .flatMap(part -> sources(part).stream())
                .forEach(source -> distinct.putIfAbsent(List.of(source.path(), source.text()), source));
        return List.copyOf(distinct.values());
    }

    // One kata's rules do not bind another's files, so each part is read by itself.
    private List<String> borrowedBy(Kata kata) throws InterruptedException {
        try (Overlay alone = Overlay.compile(coach.toolchain(), kata, sources(kata))) {
            return Borrowing.in(alone, kata);
        }
    }

    private void report(List<Kata> parts, List<Verdict> verdicts) {
        Screen screen = coach.screen();
        if (options.json) {
            JsonObject json = new JsonObject();
            json.addProperty("ok", verdicts.stream().allMatch(verdict -> verdict.passes(options.strict)));
            json.add("parts", JsonReport.strings(ids(parts)));
            JsonArray suites = new JsonArray();
            verdicts.forEach(verdict -> suites.add(JsonReport.of(verdict, options.strict)));
            json.add("suites", suites);
            screen.println(json.toString());
            return;
        }
        screen.println("Together: " + String.join(", ", ids(parts)) + ". The reference stands in for the rest.\n");
        Report report = new Report(coach, options.strict);
        for (Verdict verdict : verdicts) {
            screen.println("The tests of " + screen.bold(verdict.kata().id()) + ": " + report.summary(verdict));
            report.details(verdict);
        }
    }

    private static List<String> ids(List<Kata> katas) {
        return katas.stream().map(Kata::id).toList();
    }
}
