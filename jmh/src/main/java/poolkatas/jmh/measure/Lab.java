package poolkatas.jmh.measure;

/** Where figures come from: JMH, or in a test, a formula. */
@FunctionalInterface
public interface Lab {

    Measurement measure(Trial trial);

    /** Says how many trials are still to come, for the progress line. */
    default void expect(int trials) {}

    /** The same lab, running every trial on {@link Schedule#FULL}. */
    default Lab inFull() {
        Lab lab = this;
        return new Lab() {
            @Override
            public Measurement measure(Trial trial) {
                return lab.measure(trial.on(Schedule.FULL));
            }

            @Override
            public void expect(int trials) {
                lab.expect(trials);
            }
        };
    }
}
