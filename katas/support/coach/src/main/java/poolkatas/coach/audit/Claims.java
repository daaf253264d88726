package poolkatas.coach.audit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import poolkatas.coach.overlay.Source;
import poolkatas.coach.overlay.Sources;
import poolkatas.coach.overlay.Submission;
import poolkatas.coach.sandbox.Observer;
import poolkatas.coach.sandbox.Outcome;
import poolkatas.coach.sandbox.Selection;
import poolkatas.coach.skeleton.Skeleton;
import poolkatas.coach.verdict.Answer;
import poolkatas.coach.verdict.Judge;
import poolkatas.coach.verdict.Status;
import poolkatas.coach.verdict.Verdict;
import poolkatas.course.Kata;
import poolkatas.course.Mistake;
import poolkatas.course.Origin;

/** What must be true of one kata's tests. */
public record Claims(Kata kata) {

    private static final String JDK_TWIN = "jdk";
    private static final String PROMISED_BY_THE_JDK = "!ours & !race";

    public List<Claim> of(Set<Part> parts) {
        List<Claim> claims = new ArrayList<>();
        if (parts.contains(Part.SKELETONS)) {
            claims.add(claim("skeleton", this::skeletonFails));
        }
        if (parts.contains(Part.REFERENCES)) {
            claims.add(claim("reference", this::referencePasses));
        }
        if (parts.contains(Part.ALTERNATIVES)) {
            for (Path folder : kata.alternatives()) {
                claims.add(claim("alternative " + folder.getFileName(), judge -> alternativePasses(judge, folder)));
            }
        }
        if (parts.contains(Part.MISTAKES) || parts.contains(Part.RACE_MISTAKES)) {
            String tags = parts.contains(Part.MISTAKES) ? "" : "race";
            kata.mistakes().forEach(mistake -> claims.add(about(mistake, tags)));
        }
        return claims;
    }

    /** The claims about the mistake of this id, and about its variants, whose ids go on after it. */
    public List<Claim> aboutMistake(String id) {
        List<Mistake> exact =
                kata.mistakes().stream().filter(it -> it.id().equals(id)).toList();
        List<Mistake> variants = kata.mistakes().stream()
                .filter(it -> it.id().startsWith(id + "-"))
                .toList();
        return (exact.isEmpty() ? variants : exact)
                .stream().map(mistake -> about(mistake, "")).toList();
    }

    private Claim about(Mistake mistake, String tags) {
        return claim("mistake " + mistake.id(), judge -> mistakeIsCaught(judge, mistake, tags));
    }

    private Claim claim(String what, Claim.Trial trial) {
        return new Claim(kata.id() + " " + what, trial);
    }

    private Optional<Finding> skeletonFails(Judge judge) throws InterruptedException {
        Verdict verdict = judge.judge(Answer.of(kata, Skeleton.of(kata).sources()), Selection.ALL, Observer.NONE);
        boolean namesAMethod = verdict.outcome().failures().stream()
                .anyMatch(failure -> failure.message().contains("Red is expected"));
        String complaint = switch (verdict.status()) {
            case FAILED -> namesAMethod ? "" : "its failure names no method to write";
            case COMPILE_ERROR -> "it does not compile";
            default -> "it passes";
        };
        return Optional.of(Finding.of(complaint, verdict));
    }

    // As an overlay of itself, which is how it is judged when a learner copies it.
    private Optional<Finding> referencePasses(Judge judge) throws InterruptedException {
        return passes(judge, Answer.of(kata, Sources.reference(kata)), "", true);
    }

    private Optional<Finding> alternativePasses(Judge judge, Path folder) throws InterruptedException {
        List<Source> sources = new Submission(folder).allSources();
        // Or the reference would pass in its place.
        if (sources.stream().noneMatch(source -> isInReference(source.path()))) {
            return Optional.of(new Finding("it replaces no class of the reference", ""));
        }
        boolean twin = folder.endsWith(JDK_TWIN);
        return passes(judge, new Answer(kata, sources, Origin.ANY), twin ? PROMISED_BY_THE_JDK : "", !twin);
    }

    private boolean isInReference(String path) {
        try {
            kata.course().referenceSource(path);
            return true;
        } catch (IllegalArgumentException noSuchFile) {
            return false;
        }
    }

    private Optional<Finding> passes(Judge judge, Answer answer, String tags, boolean strict)
            throws InterruptedException {
        Verdict verdict = judge.judge(answer, new Selection("", tags, true), Observer.NONE);
        String complaint = switch (verdict.status()) {
            case PASSED -> "";
            case BORROWED -> strict ? "it borrows " + verdict.borrowed() : "";
            case COMPILE_ERROR -> "it does not compile";
            default -> verdict.outcome().total() == 0 ? "no test ran" : "it does not pass";
        };
        return Optional.of(Finding.of(complaint, verdict));
    }

    private Optional<Finding> mistakeIsCaught(Judge judge, Mistake mistake, String tags) throws InterruptedException {
        Answer answer = Answer.of(kata, Sources.mistake(kata, mistake));
        Verdict verdict = judge.judge(answer, new Selection(mistake.test(), tags, false), Observer.NONE);
        if (verdict.status() == Status.COMPILE_ERROR) {
            return Optional.of(Finding.of("it does not compile", verdict));
        }
        Outcome outcome = verdict.outcome();
        if (outcome.total() == 0 && !tags.isEmpty()) {
            return Optional.empty();
        }
        String complaint = "";
        if (outcome.total() == 0) {
            complaint = "there is no test " + mistake.test();
        } else if (outcome.failures().stream()
                .noneMatch(failure -> failure.test().equals(mistake.test()))) {
            complaint = "it is not caught by " + mistake.test();
        } else if (outcome.failures().getFirst().runaway()) {
            complaint = "the sandbox had to end " + mistake.test() + ", so under Maven it would not be explained";
        }
        return Optional.of(Finding.of(complaint, verdict));
    }
}
