package poolkatas.coach.build;

/** Wrong usage or set-up. The command prints the message alone and ends with exit code 2. */
public final class SetupException extends RuntimeException {

    private static final long serialVersionUID = 1;

    public SetupException(String message) {
        super(message);
    }
}
