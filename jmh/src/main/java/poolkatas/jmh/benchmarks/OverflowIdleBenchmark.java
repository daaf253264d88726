package poolkatas.jmh.benchmarks;

import static java.util.concurrent.TimeUnit.MINUTES;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicLong;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import poolkatas.jmh.work.Computation;
import poolkatas.overflow.Databases;
import poolkatas.overflow.JdbcJobStore;
import poolkatas.overflow.Job;
import poolkatas.overflow.OverflowPool;
import poolkatas.overflow.PoolSettings;
import poolkatas.overflow.ScratchDatabase;
import poolkatas.overflow.StoreRules;
import poolkatas.pool.ThreadPool;

/**
 * What does the option to overflow cost while it is not used?
 *
 * <p>The score is jobs a second through a pool that is never saturated, beside a plain fixed pool. The two should be
 * close. The run fails if anything but the timer has touched the database.
 */
@SuppressWarnings("NullAway.Init")
public class OverflowIdleBenchmark extends Defaults {

    private static final int JOBS = 2000;
    private static final Job JOB = new Job("compute", "");
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final String TIMER = "overflow-timer";

    /** The contenders. */
    public enum Kind {
        PLAIN,
        /** A plain pool whose workers, like the overflow pool's, wait with a time-out. */
        PLAIN_WITH_KEEP_ALIVE,
        OVERFLOW
    }

    @Param
    public Kind pool;

    @Param("2")
    public int threads;

    @Param("0")
    public int micros;

    private final AtomicLong databaseCalls = new AtomicLong();
    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(body -> new Thread(body, TIMER));
    private volatile CountDownLatch unfinished;
    private Computation work;
    private ScratchDatabase scratch;
    private HikariDataSource database;
    private ThreadPool plain;
    private OverflowPool overflow;

    // Both pools in every case, so that the JVMs differ in nothing but which one gets the jobs.
    @Setup
    public void start() throws IOException {
        work = Computation.aboutMicros(micros);
        scratch = ScratchDatabase.create(ScratchDatabase.Kind.H2);
        database = new HikariDataSource(Databases.config(scratch.url())) {
            @Override
            public Connection getConnection() throws SQLException {
                if (!Thread.currentThread().getName().equals(TIMER)) {
                    databaseCalls.incrementAndGet();
                }
                return super.getConnection();
            }
        };
        plain = new ThreadPool(threads, threads, 1, MINUTES, new LinkedBlockingQueue<>(JOBS));
        plain.allowCoreThreadTimeOut(pool == Kind.PLAIN_WITH_KEEP_ALIVE);
        overflow = OverflowPool.start(
                new PoolSettings(threads, JOBS, MINUTE, Duration.ofSeconds(1)),
                new JdbcJobStore(database, new StoreRules(JOBS, MINUTE, 1, MINUTE), InstantSource.system()),
                job -> runJob(),
                Executors.defaultThreadFactory(),
                timer,
                Throwable::printStackTrace);
        databaseCalls.set(0);
    }

    @Benchmark
    @OperationsPerInvocation(JOBS)
    public void jobs() throws InterruptedException {
        unfinished = new CountDownLatch(JOBS);
        for (int i = 0; i < JOBS; i++) {
            if (pool != Kind.OVERFLOW) {
                plain.execute(this::runJob);
            } else {
                overflow.submit(JOB);
            }
        }
        unfinished.await();
    }

    @TearDown
    public void stop() throws IOException, InterruptedException {
        plain.shutdown();
        overflow.shutdown();
        timer.shutdown();
        timer.awaitTermination(1, MINUTES);
        database.close();
        scratch.close();
        if (databaseCalls.get() > 0) {
            throw new IllegalStateException("An unsaturated pool made " + databaseCalls + " database calls");
        }
    }

    private void runJob() {
        work.run();
        unfinished.countDown();
    }
}
