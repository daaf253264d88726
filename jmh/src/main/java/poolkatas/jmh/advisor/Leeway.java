package poolkatas.jmh.advisor;

/** How far a noisy figure may be corrected: by what noise can explain, and no further. */
record Leeway(double standardErrors) {

    static final Leeway USUAL = new Leeway(2);

    /** For the most extreme of many figures. Of twenty, one is likely to be two standard errors off by chance. */
    static final Leeway WIDE = new Leeway(4);

    /**
     * The value nearest to the expected one that the measurement allows.
     *
     * @param error the measurement's standard error, as a share of it
     */
    double towards(double expected, double measured, double error) {
        double factor = Math.exp(standardErrors * error);
        return Math.max(measured / factor, Math.min(expected, measured * factor));
    }
}
