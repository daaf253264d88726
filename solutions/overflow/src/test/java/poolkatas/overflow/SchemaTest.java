package poolkatas.overflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What opening a store does to the tables that it finds. They are the user's data. */
@ParameterizedClass
@MethodSource("poolkatas.overflow.ScratchDatabase#available")
class SchemaTest {

    private static final StoreRules RULES = new StoreRules(2, Duration.ofHours(1), 1, Duration.ZERO);
    private static final Job JOB = new Job("mail", "a");

    private final ScratchDatabase scratch;
    private final HikariDataSource database;

    SchemaTest(ScratchDatabase.Kind kind) throws IOException {
        scratch = ScratchDatabase.create(kind);
        database = new HikariDataSource(Databases.config(scratch.url()));
    }

    @AfterEach
    void close() throws IOException {
        database.close();
        scratch.close();
    }

    @Test
    void refusesAnotherVersionAndChangesNothing() {
        open().add(JOB);
        execute("UPDATE overflow_store SET version = 2");

        assertThatIllegalStateException().isThrownBy(this::open).withMessageContainingAll("[2]", "only version 1");

        execute("UPDATE overflow_store SET version = version - 1");
        assertThat(open().claim().map(Claim::job)).contains(JOB);
    }

    @Test
    void refusesJobsWithoutAVersion() {
        open().add(JOB);
        execute("DROP TABLE overflow_store");

        assertThatIllegalStateException().isThrownBy(this::open).withMessageContaining("no schema version");

        assertThat(Node.rows(database)).isEqualTo(1);
    }

    @Test
    void finishesAnInstallationThatWasCutShort() {
        open();
        execute("DELETE FROM overflow_store");
        execute("DROP TABLE overflow_set_aside");

        JdbcJobStore store = open();

        store.addFailed(JOB, "error");
        assertThat(store.setAside()).containsExactly(new SetAsideJob(JOB, 1, "error"));
    }

    @Test
    void countsRowsAddedByHand() {
        open().addFailed(JOB, "error");
        execute("INSERT INTO overflow_job (type, payload) SELECT type, payload FROM overflow_set_aside");

        JdbcJobStore store = open();

        assertThat(List.of(store.add(JOB), store.add(JOB))).containsExactly(true, false);
    }

    @Test
    void interruptsDoNotCloseTheDatabase() {
        JdbcJobStore store = new JdbcJobStore(
                database, new StoreRules(1000, RULES.lease(), 1, Duration.ZERO), InstantSource.system());
        FutureTask<Long> adding = new FutureTask<>(
                () -> IntStream.range(0, 200).filter(i -> tryToAdd(store)).count());
        Thread adder = new Thread(adding);

        adder.start();
        while (adder.isAlive()) {
            adder.interrupt();
            LockSupport.parkNanos(200_000);
        }

        assertThat(store.add(JOB)).isTrue();
        assertThat(adding).succeedsWithin(Duration.ZERO).isEqualTo(Node.rows(database) - 1);
    }

    private static boolean tryToAdd(JobStore store) {
        Thread.interrupted();
        try {
            return store.add(JOB);
        } catch (StoreException interrupted) {
            return false;
        }
    }

    private JdbcJobStore open() {
        return new JdbcJobStore(database, RULES, InstantSource.system());
    }

    private void execute(String statement) {
        Transaction.run(database, sql -> sql.update(statement));
    }
}
