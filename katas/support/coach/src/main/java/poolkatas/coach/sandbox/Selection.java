package poolkatas.coach.sandbox;

/**
 * Which of a kata's tests to run.
 *
 * @param test one test, as {@code Class#method}, or empty for all
 * @param tags a JUnit tag expression, or empty for all
 * @param keepGoing whether to go on after the first failure
 */
public record Selection(String test, String tags, boolean keepGoing) {

    /** Every test, up to the first that fails. */
    public static final Selection ALL = new Selection("", "", false);
}
