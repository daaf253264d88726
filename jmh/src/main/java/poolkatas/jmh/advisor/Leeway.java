package poolkatas.jmh.advisor;

/** How far a noisy figure may be corrected: by what noise can explain, and no further. */
final class Leeway {

    private static final double STANDARD_ERRORS = 2;

    private Leeway() {}

    /**
     * The value nearest to the expected one that the measurement allows.
     *
     * @param error the measurement's standard error, as a share of it
     */
    static double towards(double expected, double measured, double error) {
        double factor = Math.exp(STANDARD_ERRORS * error);
        return Math.max(measured / factor, Math.min(expected, measured * factor));
    }
}
