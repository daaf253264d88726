package poolkatas.testkit.race.runtime;

import org.jspecify.annotations.Nullable;

/** Why a run failed, in a sentence or two. */
public record Failure(Kind kind, String message, @Nullable Throwable cause) {

    /** Decides what the report adds to the message. */
    public enum Kind {
        WRONG,
        /** The order of events does not matter: a method is unwritten, or the explorer cannot run the code. */
        UNSCHEDULED
    }

    static Failure of(String message) {
        return new Failure(Kind.WRONG, message, null);
    }

    static Failure thrownBy(String thread, Throwable thrown) {
        Throwable unwritten = unwrittenMethod(thrown);
        if (unwritten != null) {
            return new Failure(Kind.UNSCHEDULED, String.valueOf(unwritten.getMessage()), unwritten);
        }
        String message = thrown instanceof AssertionError
                ? String.valueOf(thrown.getMessage()).strip()
                : thread + " threw " + thrown;
        return new Failure(Kind.WRONG, message, thrown);
    }

    /** The exception of a skeleton's method, if that is what lies behind this one. */
    static @Nullable Throwable unwrittenMethod(Throwable thrown) {
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (cause instanceof UnsupportedOperationException
                    && String.valueOf(cause.getMessage()).startsWith("TODO")) {
                return cause;
            }
        }
        return null;
    }
}
