package poolkatas.stealing;

/** What a running task asks of the worker that runs it. Both calls come on that worker's own thread. */
interface ForkSeam {

    /** Takes a task that has just been forked. Does not run it, and does not wait for it. */
    void push(ForkTask<?> task);

    /** Returns once the task, which this worker was given through {@link #push}, is done. */
    void helpUntilDone(ForkTask<?> task);
}
