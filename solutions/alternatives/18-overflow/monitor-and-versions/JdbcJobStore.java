package poolkatas.overflow;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;

/** Claims without a lock: it reads a row, and then updates it only if it is as it was. It counts rows for the limit. */
public final class JdbcJobStore implements JobStore {

    private final DataSource database;
    private final StoreRules rules;
    private final InstantSource clock;

    public JdbcJobStore(DataSource database, StoreRules rules, InstantSource clock) {
        this.database = database;
        this.rules = rules;
        this.clock = clock;
        Schema.install(database);
    }

    @Override
    public boolean add(Job job) {
        return Transaction.call(database, sql -> {
            sql.query("SELECT version FROM overflow_store FOR UPDATE", row -> true);
            long jobs = sql.query("SELECT COUNT(*) FROM overflow_job", row -> row.getLong(1))
                    .get(0);
            return jobs < rules.limit() && insert(sql, job, 0) > 0;
        });
    }

    @Override
    public boolean hasDueJob() {
        return oldestDue().isPresent();
    }

    @Override
    public Optional<Claim> claim() {
        for (Optional<Claim> seen = oldestDue(); seen.isPresent(); seen = oldestDue()) {
            Claim last = seen.get();
            if (last.attempt() >= rules.attempts()) {
                fail(last, "Its last lease expired");
            } else if (tryToLease(last)) {
                return Optional.of(new Claim(last.id(), last.job(), last.attempt() + 1));
            }
        }
        return Optional.empty();
    }

    @Override
    public void acknowledge(Claim claim) {
        Transaction.run(database, sql -> sql.update("DELETE FROM overflow_job WHERE id = ?", claim.id()));
    }

    @Override
    public void fail(Claim claim, String error) {
        Transaction.run(database, sql -> fail(sql, claim, error));
    }

    @Override
    public void addFailed(Job job, String error) {
        Transaction.run(database, sql -> fail(sql, new Claim(insert(sql, job, 1), job, 1), error));
    }

    public List<SetAsideJob> setAside() {
        return Transaction.call(
                database,
                sql -> sql.query(
                        "SELECT * FROM overflow_set_aside ORDER BY id",
                        row -> new SetAsideJob(job(row), row.getInt("attempts"), row.getString("error"))));
    }

    private Optional<Claim> oldestDue() {
        List<Claim> oldest = Transaction.call(
                database,
                sql -> sql.query(
                        "SELECT * FROM overflow_job WHERE due_at <= ? ORDER BY id LIMIT 1",
                        row -> new Claim(row.getLong("id"), job(row), row.getInt("attempts")),
                        clock.millis()));
        return oldest.stream().findFirst();
    }

    private boolean tryToLease(Claim last) {
        String lease = "UPDATE overflow_job SET attempts = attempts + 1, due_at = ? WHERE id = ? AND attempts = ?";
        long end = clock.instant().plus(rules.lease()).toEpochMilli();
        return Transaction.call(database, sql -> sql.update(lease, end, last.id(), last.attempt()) == 1);
    }

    private void fail(Transaction sql, Claim claim, String error) throws SQLException {
        String ours = " WHERE id = ? AND attempts = ?";
        if (claim.attempt() < rules.attempts()) {
            long due = clock.instant().plus(rules.retryDelay()).toEpochMilli();
            sql.update("UPDATE overflow_job SET due_at = ?" + ours, due, claim.id(), claim.attempt());
        } else if (sql.update("DELETE FROM overflow_job" + ours, claim.id(), claim.attempt()) == 1) {
            sql.update(
                    "INSERT INTO overflow_set_aside VALUES (?, ?, ?, ?, ?)",
                    claim.id(),
                    claim.job().type(),
                    claim.job().payload(),
                    claim.attempt(),
                    Schema.storable(error));
        }
    }

    private static long insert(Transaction sql, Job job, int attempts) throws SQLException {
        String insert = "INSERT INTO overflow_job (type, payload, attempts) VALUES (?, ?, ?)";
        return sql.insert(insert, job.type(), job.payload(), attempts);
    }

    private static Job job(ResultSet row) throws SQLException {
        return new Job(row.getString("type"), row.getString("payload"));
    }
}
