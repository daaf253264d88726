package poolkatas.coach;

/** How every subcommand ends. */
final class ExitCode {

    static final int PASSED = 0;
    static final int FAILED = 1;
    static final int USAGE = 2;
    static final int DOES_NOT_COMPILE = 3;

    private ExitCode() {}
}
