package poolkatas.jmh.load;

/**
 * How much a pool's threads computed, over a stretch of time.
 *
 * @param busyCores their CPU time, over the time that passed
 * @param cores how many there were to be had
 */
public record CpuUse(double busyCores, int cores) {

    /** For a sample in which nobody looked. */
    public static final CpuUse UNSEEN = new CpuUse(0, 1);

    public double busyShare() {
        return busyCores / cores;
    }
}
