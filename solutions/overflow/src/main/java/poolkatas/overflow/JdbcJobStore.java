package poolkatas.overflow;

import java.sql.SQLException;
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

    // One column serves for the lease and for the retry delay: both only say "not before". So nobody has to notice
    // that a claimer has died, and nothing has to be put back.
    //
    // A transaction that locks a job's row and the counter's takes them in that order, so none can deadlock. A row
    // that it has inserted itself does not count, since no other can see it.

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
        return Transaction.call(database, sql -> {
            // Checking and counting are one statement, or two callers could both take the last place.
            if (sql.update("UPDATE overflow_store SET jobs = jobs + 1 WHERE jobs < ?", rules.limit()) == 0) {
                return false;
            }
            sql.update("INSERT INTO overflow_job (type, payload) VALUES (?, ?)", job.type(), job.payload());
            return true;
        });
    }

    /** Whether any job is due. Changes nothing. */
    @Override
    public boolean hasDueJob() {
        String due = "SELECT 1 FROM overflow_job WHERE due_at <= ? LIMIT 1";
        return !Transaction.call(database, sql -> sql.query(due, row -> true, clock.millis()))
                .isEmpty();
    }

    /**
     * Leases the oldest due job to the caller. If the lease runs out unanswered, the job is due again. Every claim uses
     * up an attempt, and a job whose last lease ran out is set aside, with an error that has the word "lease" in it.
     */
    @Override
    public Optional<Claim> claim() {
        while (true) {
            Optional<Claim> claim = Transaction.call(database, this::leaseOldest);
            if (claim.isEmpty() || claim.get().attempt() <= rules.attempts()) {
                return claim;
            }
        }
    }

    /** Removes a job that is done, even if the lease has run out. Does nothing if the job has left already. */
    @Override
    public void acknowledge(Claim claim) {
        Transaction.run(database, sql -> delete(sql, claim.id()));
    }

    /**
     * Ends a failed attempt: the job is due again after the retry delay, or is set aside with the error if this was its
     * last attempt. Does nothing if the job has been claimed again since.
     *
     * @param error any text; {@link Schema#storable} makes it fit
     */
    @Override
    public void fail(Claim claim, String error) {
        Transaction.run(database, sql -> recordFailure(sql, claim, error));
    }

    /** Takes over a job whose first attempt failed elsewhere, as if it had failed here. A full store takes it too. */
    @Override
    public void addFailed(Job job, String error) {
        Transaction.run(database, sql -> {
            sql.update("UPDATE overflow_store SET jobs = jobs + 1");
            long id = sql.insert(
                    "INSERT INTO overflow_job (type, payload, attempts) VALUES (?, ?, 1)", job.type(), job.payload());
            recordFailure(sql, new Claim(id, job, 1), error);
        });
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

    // The claim that this returns is void if its attempt is one too many.
    private Optional<Claim> leaseOldest(Transaction sql) throws SQLException {
        long now = clock.millis();
        // FOR UPDATE keeps the row ours until the lease is written. SKIP LOCKED sends other claimers on to the next.
        // The primary key gives the order, so the cost does not grow with the rows behind.
        List<Claim> oldest = sql.query(
                "SELECT * FROM overflow_job WHERE due_at <= ? ORDER BY id LIMIT 1 FOR UPDATE SKIP LOCKED",
                row -> new Claim(
                        row.getLong("id"),
                        new Job(row.getString("type"), row.getString("payload")),
                        row.getInt("attempts") + 1),
                now);
        if (oldest.isEmpty()) {
            return Optional.empty();
        }
        Claim claim = oldest.getFirst();
        if (claim.attempt() > rules.attempts()) {
            moveAside(sql, claim.id());
        } else {
            // The attempt and its error are written in advance, because a job that kills its process reports nothing.
            sql.update(
                    "UPDATE overflow_job SET attempts = ?, due_at = ?, error = ? WHERE id = ?",
                    claim.attempt(),
                    now + rules.lease().toMillis(),
                    "No answer came before the lease ran out",
                    claim.id());
        }
        return Optional.of(claim);
    }

    private void recordFailure(Transaction sql, Claim claim, String error) throws SQLException {
        // A slow claimer must not end the lease of the one who came after it. The attempt tells them apart.
        int changed = sql.update(
                "UPDATE overflow_job SET due_at = ?, error = ? WHERE id = ? AND attempts = ?",
                clock.millis() + rules.retryDelay().toMillis(),
                Schema.storable(error),
                claim.id(),
                claim.attempt());
        if (changed == 1 && claim.attempt() >= rules.attempts()) {
            moveAside(sql, claim.id());
        }
    }

    // To a table of their own, or every claim would have to step over them.
    private static void moveAside(Transaction sql, long id) throws SQLException {
        String row = "SELECT id, type, payload, attempts, error FROM overflow_job WHERE id = ?";
        sql.update("INSERT INTO overflow_set_aside " + row, id);
        delete(sql, id);
    }

    private static void delete(Transaction sql, long id) throws SQLException {
        if (sql.update("DELETE FROM overflow_job WHERE id = ?", id) == 1) {
            sql.update("UPDATE overflow_store SET jobs = jobs - 1");
        }
    }
}
