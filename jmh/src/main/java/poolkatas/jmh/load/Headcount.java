package poolkatas.jmh.load;

/**
 * How many of a pool's threads were at work, over a stretch of time. The others were queueing for a lock, a permit or
 * the like. A thread that sleeps or waits for a socket is at work.
 */
public record Headcount(double mean, double variance) {

    /** For a sample in which nobody looked. */
    public static final Headcount UNSEEN = new Headcount(0, 0);
}
