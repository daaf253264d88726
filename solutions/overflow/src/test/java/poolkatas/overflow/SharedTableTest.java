package poolkatas.overflow;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Two pools drain one table. {@code -Doverflow.jobs} says how many jobs it holds on PostgreSQL. */
class SharedTableTest {

    private static final int FEW = 500;
    private static final Duration LEASE = Duration.ofHours(1);

    @ParameterizedTest
    @MethodSource("poolkatas.overflow.ScratchDatabase#available")
    @Timeout(value = 10, unit = MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void everyJobRunsOnce(ScratchDatabase.Kind kind) throws IOException {
        // Only one process can open an H2 file, so there the rivals are the workers of one pool.
        boolean shared = kind == ScratchDatabase.Kind.POSTGRESQL;
        int jobs = shared ? Integer.getInteger("overflow.jobs", FEW) : FEW;
        List<NodeProcess> nodes = new ArrayList<>();
        try (ScratchDatabase database = ScratchDatabase.create(kind)) {
            fill(database.url(), jobs);
            try {
                while (nodes.size() < (shared ? 2 : 1)) {
                    nodes.add(new NodeProcess(database.url(), Node.Role.DRAIN, LEASE, 0));
                }
                runToEnd(nodes);
            } finally {
                nodes.forEach(NodeProcess::close);
            }
        }

        List<Integer> shares = nodes.stream().map(node -> node.ran.size()).toList();
        assertThat(shares).as("the jobs that each process ran").doesNotContain(0);
        assertThat(nodes.stream().flatMap(node -> node.ran.stream()).sorted().toList())
                .as("the jobs that ran")
                .isEqualTo(LongStream.range(0, jobs).boxed().toList());
        System.out.printf("%s: %d jobs, each run once, shared out as %s%n", kind, jobs, shares);
    }

    private static void fill(String url, int jobs) {
        try (HikariDataSource database = new HikariDataSource(Databases.config(url))) {
            Schema.install(database);
            String numbers = "SELECT 'number', n FROM GENERATE_SERIES(0, " + (jobs - 1) + ") AS numbers (n)";
            Transaction.run(database, sql -> sql.update("INSERT INTO overflow_job (type, payload) " + numbers));
        }
    }

    private static void runToEnd(List<NodeProcess> nodes) throws IOException {
        List<CompletableFuture<Integer>> exitCodes = new ArrayList<>();
        for (NodeProcess node : nodes) {
            node.go();
            // A reader for each, because a node whose output nobody reads stops when the pipe is full.
            exitCodes.add(CompletableFuture.supplyAsync(node::readToEnd, reader -> new Thread(reader).start()));
        }
        assertThat(exitCodes.stream().map(CompletableFuture::join))
                .as("the exit codes")
                .containsOnly(0);
    }
}
