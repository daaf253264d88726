package poolkatas.jmh.work;

/** A task threw or hung, so there is nothing to measure. The message is ready to print. */
public final class JobException extends RuntimeException {

    private static final long serialVersionUID = 1;

    JobException(String message) {
        super(message);
    }
}
