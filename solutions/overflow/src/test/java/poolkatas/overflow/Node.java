package poolkatas.overflow;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.MINUTES;

import com.zaxxer.hikari.HikariDataSource;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.locks.LockSupport;
import javax.sql.DataSource;

/**
 * A process with an overflow pool, for tests that need several or kill one. Its jobs are numbers. It prints "stored N"
 * once the store has confirmed a job and "ran N" when it has run one, each in a single write that a kill cannot tear.
 */
final class Node {

    /** What the process does once it has printed "ready" and read a line. */
    enum Role {
        /** Submits ever higher numbers, faster than it can run them, until it is killed. */
        FLOOD,
        /** Runs stored jobs until the table is empty. */
        DRAIN
    }

    private static final Duration POLL = Duration.ofMillis(20);
    private static final long JOB_MILLIS = 2;
    private static final int LIMIT = 1_000_000;

    private Node() {}

    /** Arguments: the role, the lease in milliseconds, the first number. The URL is the first line of input. */
    public static void main(String[] args) throws Exception {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        boolean floods = Role.valueOf(args[0]) == Role.FLOOD;
        long first = Long.parseLong(args[2]);
        // Enough attempts that no run of kills can set a job aside.
        StoreRules rules = new StoreRules(LIMIT, Duration.ofMillis(Long.parseLong(args[1])), 1000, Duration.ZERO);
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
        try (HikariDataSource database = new HikariDataSource(Databases.config(input.readLine()))) {
            JobStore store = reportingAdds(new JdbcJobStore(database, rules, InstantSource.system()));
            say("ready");
            input.readLine();
            haltAtEndOf(input);
            OverflowPool pool = OverflowPool.start(
                    new PoolSettings(4, 4, Duration.ofMinutes(1), POLL),
                    store,
                    floods ? slowHandler(job(first)) : Node::run,
                    Executors.defaultThreadFactory(),
                    timer,
                    Throwable::printStackTrace);
            if (floods) {
                store.add(job(first));
                for (long number = first + 1; number < Long.MAX_VALUE; number++) {
                    pool.submit(job(number));
                }
            }
            while (rows(database) > 0) {
                LockSupport.parkNanos(POLL.multipliedBy(10).toNanos());
            }
            pool.shutdown();
            pool.awaitTermination(1, MINUTES);
        } finally {
            timer.shutdownNow();
        }
    }

    static Job job(long number) {
        return new Job("number", String.valueOf(number));
    }

    static long rows(DataSource database) {
        return Transaction.call(database, sql -> sql.query("SELECT COUNT(*) FROM overflow_job", row -> row.getLong(1)))
                .get(0);
    }

    // One job never ends, so that every kill leaves at least one for a later process.
    private static JobHandler slowHandler(Job endless) {
        return job -> {
            new CountDownLatch(1).await(job.equals(endless) ? Long.MAX_VALUE : JOB_MILLIS, MILLISECONDS);
            run(job);
        };
    }

    private static void run(Job job) {
        say("ran " + job.payload());
    }

    // If the test's process dies, this one must not flood on.
    private static void haltAtEndOf(BufferedReader input) {
        Thread watcher = new Thread(() -> {
            input.lines().forEach(line -> {});
            Runtime.getRuntime().halt(2);
        });
        watcher.setDaemon(true);
        watcher.start();
    }

    private static JobStore reportingAdds(JobStore store) {
        InvocationHandler reporter = (proxy, method, values) -> {
            try {
                Object result = method.invoke(store, values);
                if (method.getName().equals("add") && result.equals(true)) {
                    say("stored " + ((Job) values[0]).payload());
                }
                return result;
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        };
        return (JobStore)
                Proxy.newProxyInstance(Node.class.getClassLoader(), new Class<?>[] {JobStore.class}, reporter);
    }

    private static void say(String line) {
        System.out.writeBytes((line + "\n").getBytes(StandardCharsets.UTF_8));
        System.out.flush();
    }
}
