package poolkatas.testkit.race.runtime;

/**
 * A choice that a run could have made, and did not.
 *
 * @param outcome equal for two options that would lead to the same run
 */
public record Option(Schedule.Choice choice, Kind kind, Site site, long outcome) {

    /** What the choice would do. */
    public enum Kind {
        PAUSE,
        /** A pause before a volatile or atomic access: pointless unless another thread competes for the variable. */
        PAUSE_AT_VARIABLE,
        /** A pause before a plain access: it can show a data race, and nothing that another pause would not. */
        PAUSE_AT_DATA,
        SPURIOUS_WAKE_UP,
        OTHER_WAITER;

        public boolean needsContest() {
            return this == PAUSE_AT_VARIABLE || this == PAUSE_AT_DATA;
        }
    }
}
