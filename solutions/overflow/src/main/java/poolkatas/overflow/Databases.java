package poolkatas.overflow;

import com.zaxxer.hikari.HikariConfig;
import java.nio.file.Path;
import java.time.Duration;

/** Settings under which a commit survives the death of the process. Give them to a {@code HikariDataSource}. */
public final class Databases {

    private static final Duration CONNECTION_TIMEOUT = Duration.ofSeconds(5);
    private static final Duration ANSWER_TIMEOUT = Duration.ofSeconds(30);

    private Databases() {}

    /** The URL of an embedded H2 database, whose file has this name and the ending {@code .mv.db}. */
    public static String h2Url(Path file) {
        String name = file.toAbsolutePath().toString();
        if (name.contains(";")) {
            throw new IllegalArgumentException("H2 would read what follows the ';' as a setting: " + name);
        }
        // An interrupt closes the file channel that its thread is using, for all threads. "retry:" opens it again.
        return "jdbc:h2:retry:" + name;
    }

    /**
     * The settings of a connection pool for H2 or PostgreSQL.
     *
     * @throws IllegalArgumentException for the URL of any other database
     */
    public static HikariConfig config(String url) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(url);
        config.setAutoCommit(false);
        config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        // In an outage a caller should be refused soon, not left waiting.
        config.setConnectionTimeout(CONNECTION_TIMEOUT.toMillis());
        if (url.startsWith("jdbc:h2:")) {
            config.setDriverClassName("org.h2.Driver");
            // By default H2 writes a commit up to 500 ms after it has confirmed it.
            config.addDataSourceProperty("WRITE_DELAY", "0");
            // Its default of 2 s is a failure that a busy disk can cause.
            config.addDataSourceProperty("LOCK_TIMEOUT", String.valueOf(ANSWER_TIMEOUT.toMillis()));
        } else if (url.startsWith("jdbc:postgresql:")) {
            config.setDriverClassName("org.postgresql.Driver");
            // By default the driver waits for ever for a server that has vanished.
            config.addDataSourceProperty("socketTimeout", String.valueOf(ANSWER_TIMEOUT.toSeconds()));
        } else {
            // The URL stays out of the message, because it may hold a password.
            throw new IllegalArgumentException("The JDBC URL must start with jdbc:h2: or jdbc:postgresql:");
        }
        return config;
    }
}
