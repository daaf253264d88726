package poolkatas.testkit;

/** A failure that is explained in full, and needs no stack trace or nudge beside it. */
final class Verdict extends AssertionError {

    private static final long serialVersionUID = 1L;

    Verdict(String message) {
        super(message);
    }
}
