package poolkatas.jmh.measure;

/** A benchmark ended without a result. The message is ready to print. */
public final class TrialException extends RuntimeException {

    private static final long serialVersionUID = 1;

    public TrialException(String message) {
        super(message);
    }
}
