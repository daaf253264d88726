package poolkatas.priority;

/** A task that says how urgent it is. */
public interface Ranked {

    /** A lower rank runs sooner. It must not change while the task waits. */
    int rank();

    /** The rank of any task: its own, or 0 if it has none. */
    static int of(Object task) {
        return task instanceof Ranked ranked ? ranked.rank() : 0;
    }
}
