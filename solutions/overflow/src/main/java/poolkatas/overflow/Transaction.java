package poolkatas.overflow;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;

/** JDBC without its ceremony: statements on one connection, which take effect together or not at all. */
final class Transaction {

    @FunctionalInterface
    interface Work<T> {
        T doIn(Transaction transaction) throws SQLException;
    }

    @FunctionalInterface
    interface Steps {
        void doIn(Transaction transaction) throws SQLException;
    }

    @FunctionalInterface
    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final Connection connection;

    private Transaction(Connection connection) {
        this.connection = connection;
    }

    /**
     * Commits the work and returns its result, or rolls it back if it throws.
     *
     * @throws StoreException in place of any {@link SQLException}
     */
    static <T> T call(DataSource database, Work<T> work) {
        try (Connection connection = database.getConnection()) {
            return new Transaction(connection).commit(work);
        } catch (SQLException e) {
            throw new StoreException("The job store failed: " + e.getMessage(), e);
        }
    }

    /** The same, for work without a result. */
    static void run(DataSource database, Steps steps) {
        call(database, transaction -> {
            steps.doIn(transaction);
            return true;
        });
    }

    /** Runs an INSERT, UPDATE, DELETE or CREATE with a value for each {@code ?}, and returns the rows it changed. */
    int update(String sql, Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, values);
            return statement.executeUpdate();
        }
    }

    /** Runs an INSERT of one row, and returns the {@code id} that the database gave it. */
    long insert(String sql, Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql, new String[] {"id"})) {
            bind(statement, values);
            statement.executeUpdate();
            try (ResultSet keys = statement.getGeneratedKeys()) {
                keys.next();
                return keys.getLong(1);
            }
        }
    }

    /** Runs a SELECT with a value for each {@code ?}, and returns what the reader makes of each row. */
    <T> List<T> query(String sql, RowReader<T> reader, Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, values);
            try (ResultSet rows = statement.executeQuery()) {
                List<T> results = new ArrayList<>();
                while (rows.next()) {
                    results.add(reader.read(rows));
                }
                return results;
            }
        }
    }

    boolean isOnPostgres() throws SQLException {
        return connection.getMetaData().getDatabaseProductName().equals("PostgreSQL");
    }

    private <T> T commit(Work<T> work) throws SQLException {
        connection.setAutoCommit(false);
        try {
            T result = work.doIn(this);
            connection.commit();
            return result;
        } catch (Throwable failure) {
            // JDBC lets a driver commit an open transaction on close.
            try {
                connection.rollback();
            } catch (SQLException alsoFailed) {
                failure.addSuppressed(alsoFailed);
            }
            throw failure;
        }
    }

    private static void bind(PreparedStatement statement, Object... values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
    }
}
