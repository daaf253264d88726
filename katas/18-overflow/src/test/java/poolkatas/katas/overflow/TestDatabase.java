package poolkatas.katas.overflow;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import javax.sql.DataSource;
import poolkatas.overflow.Databases;
import poolkatas.overflow.ScratchDatabase;

/** A scratch database with its connections open, which the tests of one class take turns on. */
final class TestDatabase {

    private final ScratchDatabase.Kind kind;
    private final ScratchDatabase scratch;
    private final HikariDataSource connections;

    TestDatabase(ScratchDatabase.Kind kind) throws IOException {
        this.kind = kind;
        scratch = ScratchDatabase.create(kind);
        HikariConfig config = Databases.config(scratch.url());
        config.setMaximumPoolSize(4);
        // This factory keeps its threads off the stage of whichever test causes one to start.
        ThreadFactory offStage = Executors.defaultThreadFactory();
        config.setThreadFactory(body -> {
            Thread thread = offStage.newThread(body);
            thread.setDaemon(true);
            return thread;
        });
        connections = new HikariDataSource(config);
    }

    DataSource connections() {
        return connections;
    }

    /** A thread that waits for a lock in a server looks just like one that is running. */
    boolean showsWaitingThreads() {
        return kind == ScratchDatabase.Kind.H2;
    }

    void execute(String sql) {
        try (Connection connection = connections.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
            connection.commit();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    void close() throws IOException {
        connections.close();
        scratch.close();
    }

    @Override
    public String toString() {
        return kind.name();
    }
}
