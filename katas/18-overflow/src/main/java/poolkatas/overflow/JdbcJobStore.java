package poolkatas.overflow;

import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;

/**
 * A {@link JobStore} in the tables of {@link Schema}. All of its state is in the database, so it outlives the process,
 * and any number of instances may share the tables.
 *
 * <p>{@code overflow_job.due_at} is the time, in milliseconds since 1970, from which the job may be claimed.
 * {@code overflow_store.jobs} is there to hold the number of rows in {@code overflow_job}, which is slow to count.
 */
public final class JdbcJobStore implements JobStore {

    private final DataSource database;
    private final StoreRules rules;
    private final InstantSource clock;

    /**
     * Opens the store, and creates its tables if there are none.
     *
     * @param clock the time of day, which unlike {@code nanoTime} means the same to the next process
     * @throws IllegalStateException if the tables have a schema version that this code does not know
     */
    public JdbcJobStore(DataSource database, StoreRules rules, InstantSource clock) {
        this.database = database;
        this.rules = rules;
        this.clock = clock;
        Schema.install(database);
    }

    /** Stores the job behind all others, due at once. Returns false, and stores nothing, if the store is full. */
    @Override
    public boolean add(Job job) {
        throw new UnsupportedOperationException("TODO: write JdbcJobStore.add");
    }

    /** Whether any job is due. Changes nothing. */
    @Override
    public boolean hasDueJob() {
        throw new UnsupportedOperationException("TODO: write JdbcJobStore.hasDueJob");
    }

    /**
     * Leases the oldest due job to the caller. If the lease runs out unanswered, the job is due again. Every claim uses
     * up an attempt, and a job whose last lease ran out is set aside, with an error that has the word "lease" in it.
     */
    @Override
    public Optional<Claim> claim() {
        throw new UnsupportedOperationException("TODO: write JdbcJobStore.claim");
    }

    /** Removes a job that is done, even if the lease has run out. Does nothing if the job has left already. */
    @Override
    public void acknowledge(Claim claim) {
        throw new UnsupportedOperationException("TODO: write JdbcJobStore.acknowledge");
    }

    /**
     * Ends a failed attempt: the job is due again after the retry delay, or is set aside with the error if this was its
     * last attempt. Does nothing if the job has been claimed again since.
     *
     * @param error any text; {@link Schema#storable} makes it fit
     */
    @Override
    public void fail(Claim claim, String error) {
        throw new UnsupportedOperationException("TODO: write JdbcJobStore.fail");
    }

    /** Takes over a job whose first attempt failed elsewhere, as if it had failed here. A full store takes it too. */
    @Override
    public void addFailed(Job job, String error) {
        throw new UnsupportedOperationException("TODO: write JdbcJobStore.addFailed");
    }

    /** The jobs that have used up their attempts, oldest first. They stay until someone deletes their rows. */
    public List<SetAsideJob> setAside() {
        return Transaction.call(
                database,
                sql -> sql.query(
                        "SELECT type, payload, attempts, error FROM overflow_set_aside ORDER BY id",
                        row -> new SetAsideJob(
                                new Job(row.getString("type"), row.getString("payload")),
                                row.getInt("attempts"),
                                row.getString("error"))));
    }
}
