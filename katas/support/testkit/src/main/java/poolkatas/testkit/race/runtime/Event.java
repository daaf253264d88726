package poolkatas.testkit.race.runtime;

import java.util.List;

/**
 * Something a thread did, for the report.
 *
 * @param stack where it stood, innermost frame first
 */
public record Event(String thread, Kind kind, String text, List<StackTraceElement> stack) {

    /** How much an event matters to the story. */
    public enum Kind {
        /** The thread passed a site. */
        STEP,
        /** The thread blocked, ended or did something in test code. */
        NOTE,
        /** The schedule held the thread back. The text says what it was about to do. */
        PAUSE,
        /** The schedule stepped in otherwise, or the run failed here. */
        TWIST
    }
}
