package poolkatas.overflow;

/** Does the work that jobs describe. It may get the same job again, so doing a job twice must be harmless. */
@FunctionalInterface
public interface JobHandler {

    /** Returns if the job is done, and throws if it has failed. */
    void handle(Job job) throws Exception;
}
