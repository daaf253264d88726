package poolkatas.coach.sandbox;

import java.util.List;

/**
 * What came of a run. A parameterized test counts once.
 *
 * @param skipped the tests that declined to run, such as those that need a newer JDK
 */
public record Outcome(int total, int passed, int skipped, List<Failure> failures) {

    public static final Outcome NOT_RUN = new Outcome(0, 0, 0, List.of());

    /**
     * One test that failed.
     *
     * @param test as {@code Class#method}
     * @param output the end of what was printed during the test
     * @param runaway whether the sandbox had to end the test
     */
    public record Failure(String test, String name, String message, String output, boolean runaway) {}

    /** No failure is not enough: the tests must also have run. */
    public boolean isPass() {
        return failures.isEmpty() && passed > 0 && passed + skipped == total;
    }

    /** The tests that have yet to pass, the failed ones included. */
    public int remaining() {
        return total - passed - skipped;
    }
}
