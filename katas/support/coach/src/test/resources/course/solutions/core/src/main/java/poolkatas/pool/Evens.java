package poolkatas.pool;

/** Counts in twos. */
public class Evens {

    private final Counter counter = new Counter();

    /** Returns 2, then 4, and so on. */
    public int next() {
        return 2 * counter.next();
    }
}
