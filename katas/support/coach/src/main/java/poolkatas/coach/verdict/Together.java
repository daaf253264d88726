package poolkatas.coach.verdict;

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
import poolkatas.course.Course;
import poolkatas.course.Kata;
import poolkatas.course.Origin;

/** Judges the finished parts as one overlay: parts that each work with the reference may yet fail with each other. */
public record Together(Course course, Judge judge, @Nullable Submission submission) {

    /** The ids of the katas in the overlay, and what each kata's tests made of it. */
    public record Result(List<String> parts, List<Verdict> suites) {}

    private static final String POOL_PACKAGE = "poolkatas.pool.";

    /** Runs one kata's tests, whether it is finished or not; or, given none, those of every part of the pool. */
    public Result check(@Nullable Kata only) throws InterruptedException {
        List<Kata> pool = course.katas().stream()
                .filter(kata -> kata.classes().stream().anyMatch(name -> name.startsWith(POOL_PACKAGE)))
                .toList();
        List<Kata> parts = new ArrayList<>();
        for (Kata kata : course.katas()) {
            if (kata.equals(only) || isFinished(kata)) {
                parts.add(kata);
            }
        }
        if (only == null && parts.stream().noneMatch(pool::contains)) {
            throw new SetupException("No part of the pool is finished yet, so only the reference would be tested."
                    + " The parts are " + String.join(", ", ids(pool)) + ".");
        }
        List<Verdict> suites = new ArrayList<>();
        for (Kata suite : only == null ? pool : List.of(only)) {
            boolean own = parts.contains(suite);
            Answer answer = new Answer(suite, sources(parts), own ? Origin.LEARNER : Origin.ANY);
            Verdict verdict = judge.judge(answer, Selection.ALL, Observer.NONE);
            suites.add(verdict.withBorrowed(own && !verdict.borrowed().isEmpty() ? borrowedBy(suite) : List.of()));
        }
        return new Result(ids(parts), suites);
    }

    // A part with dependencies of its own compiles only for its own tests, so it is never one of the others.
    private boolean isFinished(Kata kata) throws InterruptedException {
        if (Maven.hasOwnDependencies(kata) || (submission != null && !submission.answers(kata))) {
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

    // Two parts may share a helper.
    private List<Source> sources(List<Kata> parts) {
        Map<List<String>, Source> distinct = new LinkedHashMap<>();
        parts.stream()
                .flatMap(part -> sources(part).stream())
                .forEach(source -> distinct.putIfAbsent(List.of(source.path(), source.text()), source));
        return List.copyOf(distinct.values());
    }

    // One kata's rules do not bind another's files, so the part is read by itself.
    private List<String> borrowedBy(Kata kata) throws InterruptedException {
        try (Overlay alone = Overlay.compile(judge.toolchain(), kata, sources(kata))) {
            return Borrowing.in(alone, kata);
        }
    }

    private static List<String> ids(List<Kata> katas) {
        return katas.stream().map(Kata::id).toList();
    }
}
