package poolkatas.overflow;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** An empty database for a test or a benchmark. Closing it deletes it, and it touches nothing else. */
public final class ScratchDatabase implements AutoCloseable {

    /** The environment variable that holds the JDBC URL of a PostgreSQL database, if there is one. */
    public static final String POSTGRES_URL = "KATA_POSTGRES_URL";

    /** Where the tables live. */
    public enum Kind {
        /** A file in a temporary folder. */
        H2,
        /** A schema with a new name, in the database that {@link ScratchDatabase#POSTGRES_URL} names. */
        POSTGRESQL
    }

    @FunctionalInterface
    private interface Removal {
        void run() throws IOException;
    }

    private final String url;
    private final Removal removal;

    private ScratchDatabase(String url, Removal removal) {
        this.url = url;
        this.removal = removal;
    }

    /** H2 always, and PostgreSQL if its URL is set. */
    public static List<Kind> available() {
        return postgresUrl().isEmpty() ? List.of(Kind.H2) : List.of(Kind.values());
    }

    public static ScratchDatabase create(Kind kind) throws IOException {
        return kind == Kind.H2 ? inFolder() : inSchema();
    }

    public String url() {
        return url;
    }

    /** Close the connections first. */
    @Override
    public void close() throws IOException {
        removal.run();
    }

    private static ScratchDatabase inFolder() throws IOException {
        Path folder = Files.createTempDirectory("overflow jobs ");
        return new ScratchDatabase(Databases.h2Url(folder.resolve("jobs")), () -> {
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.toList()) {
                    Files.delete(file);
                }
            }
            Files.delete(folder);
        });
    }

    private static ScratchDatabase inSchema() {
        String server = postgresUrl();
        if (!server.startsWith("jdbc:postgresql:")) {
            throw new IllegalStateException(
                    "Set " + POSTGRES_URL + " to a URL such as jdbc:postgresql://127.0.0.1:5432/postgres?user=me");
        }
        String schema = "scratch_" + UUID.randomUUID().toString().replace("-", "");
        execute(server, "CREATE SCHEMA " + schema);
        return new ScratchDatabase(
                server + (server.contains("?") ? "&" : "?") + "currentSchema=" + schema,
                () -> execute(server, "DROP SCHEMA " + schema + " CASCADE"));
    }

    private static void execute(String url, String sql) {
        HikariConfig config = Databases.config(url);
        config.setMaximumPoolSize(1);
        try (HikariDataSource server = new HikariDataSource(config)) {
            Transaction.run(server, transaction -> transaction.update(sql));
        }
    }

    private static String postgresUrl() {
        return System.getenv().getOrDefault(POSTGRES_URL, "");
    }
}
