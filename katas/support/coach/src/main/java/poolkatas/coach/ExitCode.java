package poolkatas.coach;

import java.util.List;
import poolkatas.coach.verdict.Status;
import poolkatas.coach.verdict.Verdict;

/** How every subcommand ends. */
final class ExitCode {

    static final int PASSED = 0;
    static final int FAILED = 1;
    static final int USAGE = 2;
    static final int DOES_NOT_COMPILE = 3;

    private ExitCode() {}

    /** Of several katas, one that a submission leaves out is a failure; only leaving out all of them is an error. */
    static int of(List<Verdict> verdicts, boolean strict) {
        if (verdicts.stream().allMatch(verdict -> verdict.status() == Status.MISSING)) {
            return USAGE;
        }
        if (verdicts.stream().anyMatch(verdict -> verdict.status() == Status.COMPILE_ERROR)) {
            return DOES_NOT_COMPILE;
        }
        return verdicts.stream().allMatch(verdict -> verdict.passes(strict)) ? PASSED : FAILED;
    }
}
