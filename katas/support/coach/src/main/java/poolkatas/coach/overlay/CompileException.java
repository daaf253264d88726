package poolkatas.coach.overlay;

/** The sources do not compile. The message is javac's, ready to print; the command ends with exit code 3. */
public final class CompileException extends RuntimeException {

    private static final long serialVersionUID = 1;

    CompileException(String message) {
        super(message);
    }
}
