package poolkatas.coach.verdict;

import java.util.Locale;

/** Where a kata stands. */
public enum Status {
    PASSED,
    /** The tests pass, but a class that the lesson rules out does the work. */
    BORROWED,
    FAILED,
    COMPILE_ERROR,
    /** The learner's files are still the skeleton. */
    NOT_STARTED,
    /** A submission has no answer to the kata, or two. */
    MISSING;

    public boolean testsPass() {
        return this == PASSED || this == BORROWED;
    }

    /** The word for it in JSON and in lists. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
