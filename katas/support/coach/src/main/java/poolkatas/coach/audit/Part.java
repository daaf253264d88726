package poolkatas.coach.audit;

/** The parts of the audit that can be run alone. */
public enum Part {
    SKELETONS,
    REFERENCES,
    MISTAKES,
    /** Those of the mistakes whose test is tagged {@code race}. */
    RACE_MISTAKES,
    ALTERNATIVES
}
