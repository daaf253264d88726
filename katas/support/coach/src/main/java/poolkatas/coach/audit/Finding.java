package poolkatas.coach.audit;

import java.util.stream.Collectors;
import poolkatas.coach.verdict.Verdict;

/**
 * What came of one claim.
 *
 * @param complaint why the claim does not hold, or empty if it does
 * @param evidence what a learner with the same code would be told
 */
public record Finding(String complaint, String evidence) {

    static Finding of(String complaint, Verdict verdict) {
        String failures = verdict.outcome().failures().stream()
                .map(failure -> "FAILED  " + failure.name() + " (" + failure.test() + ")\n\n" + failure.message()
                        + ("\n" + failure.output()).stripTrailing())
                .collect(Collectors.joining("\n\n"));
        return new Finding(complaint, verdict.problem() + failures);
    }

    public boolean holds() {
        return complaint.isEmpty();
    }
}
