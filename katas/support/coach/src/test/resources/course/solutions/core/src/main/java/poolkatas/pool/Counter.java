package poolkatas.pool;

/** Counts from zero. */
public class Counter {

    private int count;

    /** Returns 1, then 2, and so on. */
    public int next() {
        return ++count;
    }

    /** Starts again. */
    public void reset() {
        count = 0;
    }
}
