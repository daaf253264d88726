import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Runs a sales report on a data warehouse and sends the result to the client. The warehouse admits queries against a
 * fixed memory budget, of which an occasional yearly report takes a much larger share than a daily one.
 */
public class WarehouseReportQuery implements Callable<Integer> {
    private static final int MEMORY_BUDGET_MEGABYTES = 1_024;
    private static final double YEARLY_SHARE = 0.08;
    private static final int DELIVERY_MILLIS = 7;
    private static final Report DAILY = new Report(32, 8, 16, 24);
    private static final Report YEARLY = new Report(192, 30, 48, 365);

    private record Report(int megabytes, int minMillis, int maxMillis, int rows) {}

    // Fair, or a steady stream of small queries would starve the large ones.
    private final Semaphore freeMegabytes = new Semaphore(MEMORY_BUDGET_MEGABYTES, true);

    @Override
    public Integer call() throws InterruptedException {
        Report report = ThreadLocalRandom.current().nextDouble() < YEARLY_SHARE ? YEARLY : DAILY;
        runQuery(report);
        Thread.sleep(DELIVERY_MILLIS);
        return report.rows();
    }

    private void runQuery(Report report) throws InterruptedException {
        freeMegabytes.acquire(report.megabytes());
        try {
            Thread.sleep(ThreadLocalRandom.current().nextInt(report.minMillis(), report.maxMillis() + 1));
        } finally {
            freeMegabytes.release(report.megabytes());
        }
    }
}
