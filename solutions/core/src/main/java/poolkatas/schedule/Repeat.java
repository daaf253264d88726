package poolkatas.schedule;

/** When a task runs again. */
enum Repeat {
    NEVER,
    /** One period after the last run was due, however late it began or long it took. */
    AT_FIXED_RATE,
    /** One period after the last run ended. */
    WITH_FIXED_DELAY
}
