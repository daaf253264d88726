package poolkatas.katas.overflow;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import poolkatas.overflow.Claim;
import poolkatas.overflow.Job;
import poolkatas.overflow.JobStore;
import poolkatas.overflow.SetAsideJob;
import poolkatas.overflow.StoreException;

/** A store that a test can look into, fill, and take down. Its leases and retry delays end only when the test says. */
final class MemoryStore implements JobStore {

    static final int ATTEMPTS = 3;

    private static final class Row {
        final long id;
        final Job job;
        int attempts;
        boolean due = true;

        Row(long id, Job job) {
            this.id = id;
            this.job = job;
        }
    }

    /** Is told "add" or "claim" once that call has taken effect, and before the caller learns of it. */
    volatile Consumer<String> afterCall = call -> {};

    volatile Runnable beforeAdd = () -> {};
    volatile int limit = Integer.MAX_VALUE;
    volatile boolean down;

    private final Map<Long, Row> rows = new TreeMap<>();
    private final List<SetAsideJob> setAside = new ArrayList<>();
    private long lastId;
    private int calls;
    private int failures;

    @Override
    public boolean add(Job job) {
        beforeAdd.run();
        synchronized (this) {
            connect();
            if (rows.size() >= limit) {
                return false;
            }
            insert(job);
        }
        afterCall.accept("add");
        return true;
    }

    @Override
    public Optional<Claim> claim() {
        Optional<Claim> claim;
        synchronized (this) {
            connect();
            claim = rows.values().stream().filter(row -> row.due).findFirst().map(MemoryStore::lease);
        }
        afterCall.accept("claim");
        return claim;
    }

    @Override
    public synchronized void acknowledge(Claim claim) {
        connect();
        rows.remove(claim.id());
    }

    @Override
    public synchronized void fail(Claim claim, String error) {
        connect();
        failures++;
        if (claim.attempt() >= ATTEMPTS && rows.remove(claim.id()) != null) {
            setAside.add(new SetAsideJob(claim.job(), claim.attempt(), error));
        }
    }

    @Override
    public synchronized void addFailed(Job job, String error) {
        connect();
        failures++;
        lease(insert(job));
    }

    @Override
    public synchronized boolean hasDueJob() {
        connect();
        return rows.values().stream().anyMatch(row -> row.due);
    }

    /** Ends every lease and retry delay. */
    synchronized void makeAllDue() {
        rows.values().forEach(row -> row.due = true);
    }

    synchronized List<Job> jobs() {
        return rows.values().stream().map(row -> row.job).toList();
    }

    synchronized List<SetAsideJob> setAside() {
        return List.copyOf(setAside);
    }

    synchronized int calls() {
        return calls;
    }

    synchronized int failures() {
        return failures;
    }

    private void connect() {
        calls++;
        if (down) {
            throw new StoreException("The test has taken the store down", new SQLException("Connection refused"));
        }
    }

    private Row insert(Job job) {
        Row row = new Row(++lastId, job);
        rows.put(row.id, row);
        return row;
    }

    private static Claim lease(Row row) {
        row.due = false;
        return new Claim(row.id, row.job, ++row.attempts);
    }
}
