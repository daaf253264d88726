package poolkatas.jmh.load;

/**
 * One look at a saturated pool.
 *
 * @param rate in tasks a second
 */
public record Sample(double rate, Headcount headcount, CpuUse cpu) {}
