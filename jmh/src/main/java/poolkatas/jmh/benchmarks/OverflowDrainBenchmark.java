package poolkatas.jmh.benchmarks;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.InstantSource;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import poolkatas.overflow.Claim;
import poolkatas.overflow.Databases;
import poolkatas.overflow.JdbcJobStore;
import poolkatas.overflow.ScratchDatabase;
import poolkatas.overflow.StoreRules;

/**
 * Does a longer backlog drain more slowly?
 *
 * <p>The score is stored jobs a second that one thread claims and acknowledges. It should not depend on the number of
 * rows. A claim that sorted or counted the table would be ten times slower at ten times the rows.
 */
@SuppressWarnings("NullAway.Init")
public class OverflowDrainBenchmark extends Defaults {

    private static final Duration MINUTE = Duration.ofMinutes(1);

    /** POSTGRESQL needs the environment variable KATA_POSTGRES_URL. */
    @Param("H2")
    public ScratchDatabase.Kind database;

    @Param({"10000", "100000"})
    public int rows;

    private ScratchDatabase scratch;
    private HikariDataSource connections;
    private JdbcJobStore store;
    private long missing;

    @Setup
    public void open() throws IOException {
        scratch = ScratchDatabase.create(database);
        connections = new HikariDataSource(Databases.config(scratch.url()));
        store = openStore();
        missing = rows;
    }

    @Setup(Level.Iteration)
    public void topUp() throws SQLException {
        try (Connection connection = connections.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("INSERT INTO overflow_job (type, payload)"
                    + " SELECT 'mail', REPEAT('x', 100) FROM GENERATE_SERIES(1, " + missing + ")");
            connection.commit();
        }
        missing = 0;
        // Opening counts the new rows.
        store = openStore();
    }

    @Benchmark
    public void jobs() {
        Claim claim = store.claim()
                .orElseThrow(
                        () -> new IllegalStateException("The table ran dry. Use more rows or shorter iterations."));
        store.acknowledge(claim);
        missing++;
    }

    @TearDown
    public void close() throws IOException {
        connections.close();
        scratch.close();
    }

    private JdbcJobStore openStore() {
        return new JdbcJobStore(connections, new StoreRules(rows, MINUTE, 1, MINUTE), InstantSource.system());
    }
}
