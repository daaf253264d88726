package poolkatas.jmh.work;

/** The body of a task. One instance serves all threads. */
@FunctionalInterface
public interface Job extends AutoCloseable {

    void run() throws Exception;

    /** Releases what the job holds, once no task uses it any more. */
    @Override
    default void close() {}
}
