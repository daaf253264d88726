package poolkatas.stress.run;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.infra.Status;
import org.openjdk.jcstress.infra.collectors.TestResult;
import org.openjdk.jcstress.infra.grading.GradingResult;
import org.openjdk.jcstress.infra.grading.ReportUtils;

/** What the forks of one test found on one contender. */
record Trial(StressTest test, Collection<TestResult> forks) {

    enum Verdict {
        /** Every fork took samples, and all were acceptable. */
        CLEAN,
        /** Some sample had a forbidden outcome. */
        FORBIDDEN,
        /** A fork threw, hung, died or took no sample. */
        BROKEN
    }

    Verdict verdict() {
        if (forks.stream().anyMatch(fork -> !fork.grading().isPassed)) {
            return Verdict.FORBIDDEN;
        }
        // jcstress grades a fork with no samples as passed, and calls a missing method "skipped".
        boolean allRan = forks.stream().allMatch(fork -> fork.status() == Status.NORMAL && fork.getTotalCount() > 0);
        return allRan && !forks.isEmpty() ? Verdict.CLEAN : Verdict.BROKEN;
    }

    /** The outcomes that were seen, commonest first. */
    List<GradingResult> outcomes() {
        return ReportUtils.mergedByName(forks).stream()
                .flatMap(merged -> merged.grading().gradingResults.values().stream())
                .filter(outcome -> outcome.count > 0)
                .sorted(Comparator.comparingLong(outcome -> -outcome.count))
                .toList();
    }

    long samples() {
        return forks.stream().mapToLong(TestResult::getTotalCount).sum();
    }

    long forbiddenSamples() {
        return outcomes().stream()
                .filter(outcome -> outcome.expect == Expect.FORBIDDEN)
                .mapToLong(outcome -> outcome.count)
                .sum();
    }

    /** What jcstress and the forks said about going wrong. */
    List<String> complaints() {
        return forks.stream()
                .filter(fork -> fork.status() != Status.NORMAL)
                .flatMap(fork -> Stream.of(fork.getMessages(), fork.getVmErr()))
                .flatMap(List::stream)
                .toList();
    }
}
