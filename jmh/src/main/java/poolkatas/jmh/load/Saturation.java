package poolkatas.jmh.load;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Semaphore;
import poolkatas.jmh.work.Job;
import poolkatas.jmh.work.Pause;
import poolkatas.jmh.work.Watchdog;

/**
 * A closed loop: each task submits its successor, so the pool never runs dry and never drowns. It shows the most that a
 * pool can do. It says nothing of latency, for which see {@link Arrivals}.
 */
public final class Saturation {

    private static final Pause NAP = new Pause(Duration.ofMillis(10));

    private final ExecutorService pool;
    private final Watchdog watchdog;
    private final Semaphore uncounted = new Semaphore(0);
    private final Semaphore chainsToEnd = new Semaphore(0);
    private final CountDownLatch liveChains;
    private volatile boolean stopping;

    private Saturation(ExecutorService pool, Job job, int inFlight) {
        this.pool = pool;
        watchdog = new Watchdog(job);
        liveChains = new CountDownLatch(inFlight);
    }

    /**
     * Returns once as many tasks have finished as are in flight.
     *
     * @param taskTime roughly how long a task takes. The first tasks are spread over it, or all would end together,
     *     again and again, and a short measurement would catch a whole round too many or too few
     */
    public static Saturation start(ExecutorService pool, Job job, int inFlight, Duration taskTime)
            throws InterruptedException {
        Saturation load = new Saturation(pool, job, inFlight);
        long start = System.nanoTime();
        for (int chain = 0; chain < inFlight; chain++) {
            Pause.until(start + taskTime.toNanos() * chain / inFlight);
            pool.execute(load::runAndResubmit);
        }
        load.awaitTasks(inFlight);
        return load;
    }

    private void runAndResubmit() {
        watchdog.runJob();
        uncounted.release();
        if (stopping || watchdog.hasFailed() || chainsToEnd.tryAcquire()) {
            liveChains.countDown();
        } else {
            pool.execute(this::runAndResubmit);
        }
    }

    /** The next task to finish will have no successor. */
    void endOneChain() {
        chainsToEnd.release();
    }

    /** Waits until so many tasks have finished since the last count, and leaves them out of the next. */
    void awaitTasks(int tasks) throws InterruptedException {
        watchdog.await((timeout, unit) -> uncounted.tryAcquire(tasks, timeout, unit));
    }

    /** How many tasks have finished since the last count. */
    public int count() {
        return uncounted.drainPermits();
    }

    /**
     * Lets the pool work for a moment, then counts. Waking for every task would take time from the workers. Returning
     * just as a task finishes keeps the count exact even when tasks are few and long.
     */
    public int watch() throws InterruptedException {
        NAP.run();
        int duringNap = count();
        awaitTasks(1);
        return duringNap + 1 + count();
    }

    /** Lets the running tasks finish, without an interrupt that could break the job's connections. */
    public void stop() throws InterruptedException {
        stopping = true;
        watchdog.await(liveChains::await);
        pool.shutdown();
    }
}
