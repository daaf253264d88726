package poolkatas.katas.overflow;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterAll;
import poolkatas.overflow.Claim;
import poolkatas.overflow.JdbcJobStore;
import poolkatas.overflow.Job;
import poolkatas.overflow.JobStore;
import poolkatas.overflow.ScratchDatabase;
import poolkatas.overflow.StoreRules;

/** Makes stores on real databases, with a clock that the test moves. */
abstract class DatabaseFixture extends OverflowFixture {

    static final Duration LEASE = Duration.ofMinutes(5);
    static final Duration RETRY_DELAY = Duration.ofSeconds(10);
    static final Job A = new Job("mail", "a");
    static final Job B = new Job("mail", "b");
    static final Job C = new Job("mail", "c");

    private static final List<TestDatabase> OPEN = new ArrayList<>();

    private final AtomicReference<Instant> now = new AtomicReference<>(Instant.parse("2030-01-01T00:00:00Z"));

    // Not in a @BeforeAll method, so that a run that has stopped at an earlier failure opens no database.
    static List<TestDatabase> databases() throws IOException {
        if (OPEN.isEmpty()) {
            for (ScratchDatabase.Kind kind : ScratchDatabase.available()) {
                OPEN.add(new TestDatabase(kind));
            }
        }
        return OPEN;
    }

    @AfterAll
    static void closeDatabases() throws IOException {
        while (!OPEN.isEmpty()) {
            OPEN.remove(0).close();
        }
    }

    JdbcJobStore emptyStore(TestDatabase database, int limit, int attempts) {
        JdbcJobStore store = store(database.connections(), limit, attempts);
        database.execute(
                "DELETE FROM overflow_job; DELETE FROM overflow_set_aside; UPDATE overflow_store SET jobs = 0");
        return store;
    }

    /** Another instance on the same tables, as a second process or a restart would have. */
    JdbcJobStore store(DataSource connections, int limit, int attempts) {
        return new JdbcJobStore(connections, new StoreRules(limit, LEASE, attempts, RETRY_DELAY), now::get);
    }

    void pass(Duration time) {
        now.updateAndGet(instant -> instant.plus(time));
    }

    static Claim claim(JobStore store) {
        return store.claim().orElseThrow(() -> new AssertionError("A job is due, but claim() found none."));
    }

    /** Claims jobs until none is due. */
    static List<Job> claimAll(JobStore store) {
        return Stream.generate(store::claim)
                .takeWhile(Optional::isPresent)
                .limit(20)
                .map(claim -> claim.orElseThrow().job())
                .toList();
    }
}
