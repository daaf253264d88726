package poolkatas.coach.verdict;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import poolkatas.coach.build.Disk;
import poolkatas.coach.build.Fingerprint;
import poolkatas.coach.overlay.KataTests;
import poolkatas.coach.overlay.Source;
import poolkatas.coach.overlay.Sources;
import poolkatas.coach.sandbox.Observer;
import poolkatas.coach.sandbox.Selection;
import poolkatas.coach.skeleton.Skeleton;
import poolkatas.course.Kata;

/**
 * Where the learner stands. A status is kept under a fingerprint of the sources and tests that earned it, and is found
 * again if they differ, so it cannot go stale.
 */
public record Progress(Judge judge) {

    public Status of(Kata kata) throws InterruptedException {
        List<Source> sources = Sources.learner(kata);
        String kept = Files.exists(file(kata)) ? Disk.read(file(kata)) : "";
        String key = key(kata, sources);
        Optional<Status> known = Stream.of(Status.values())
                .filter(status -> kept.equals(key + status))
                .findFirst();
        if (known.isPresent()) {
            return known.get();
        }
        Status status = Status.NOT_STARTED;
        if (!Skeleton.of(kata).isInPlace()) {
            judge.toolchain().notes().accept("Checking " + kata.id() + ", which has changed...");
            status = judge.judge(Answer.of(kata, sources), Selection.ALL, Observer.NONE)
                    .status();
        }
        Disk.write(file(kata), key + status);
        return status;
    }

    public Optional<Kata> firstUnsolved(List<Kata> katas) throws InterruptedException {
        for (Kata kata : katas) {
            if (!of(kata).testsPass()) {
                return Optional.of(kata);
            }
        }
        return Optional.empty();
    }

    /** Keeps a verdict of all the tests on the learner's own sources. */
    public void record(Verdict verdict) {
        Path file = file(verdict.kata());
        // A red that may be the untouched skeleton's is left for of() to tell from "not started".
        if (verdict.status() == Status.FAILED && verdict.outcome().passed() == 0) {
            Disk.delete(file);
        } else {
            Disk.write(file, key(verdict.kata(), verdict.sources()) + verdict.status());
        }
    }

    private String key(Kata kata, List<Source> sources) {
        return Fingerprint.ofText(KataTests.fingerprint(judge.toolchain(), kata) + Source.textsByPath(sources)) + " ";
    }

    private static Path file(Kata kata) {
        return kata.course().root().resolve(".kata/progress").resolve(kata.id());
    }
}
