package poolkatas.jmh.experiments;

/** The folklore: sizes that depend on the number of cores, N, and not on the task. */
enum Rule {
    N("N"),
    N_PLUS_1("N+1"),
    THREE_QUARTERS_OF_2N("0.75 x 2N"),
    TWO_N("2N");

    private final String label;

    Rule(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }

    int threads(int cores) {
        return switch (this) {
            case N -> cores;
            case N_PLUS_1 -> cores + 1;
            case THREE_QUARTERS_OF_2N -> (int) Math.round(0.75 * 2 * cores);
            case TWO_N -> 2 * cores;
        };
    }
}
