package poolkatas.overflow;

import java.util.Optional;

/**
 * Keeps jobs until they are done. A job in the store is <em>due</em> unless it is leased to a claimer or waiting for a
 * retry. Any number of threads and processes may share a store, and every method may throw {@link StoreException}.
 */
public interface JobStore {

    /** Stores the job behind all others, due at once. Returns false, and stores nothing, if the store is full. */
    boolean add(Job job);

    /** Leases the oldest due job to the caller. If the lease runs out unanswered, the job is due again. */
    Optional<Claim> claim();

    /** Removes a job that is done, even if the lease has run out. Does nothing if the job has left already. */
    void acknowledge(Claim claim);

    /**
     * Ends a failed attempt: the job waits for a retry, or is set aside if this was its last attempt. Does nothing if
     * the job has been claimed again since.
     */
    void fail(Claim claim, String error);

    /** Takes over a job whose first attempt failed elsewhere. It is accepted already, so a full store takes it too. */
    void addFailed(Job job, String error);

    /** Whether any job is due. Changes nothing. */
    boolean hasDueJob();
}
