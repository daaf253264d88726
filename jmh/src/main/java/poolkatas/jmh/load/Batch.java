package poolkatas.jmh.load;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import poolkatas.jmh.work.Job;
import poolkatas.jmh.work.Watchdog;

/** Submits tasks one after another and waits for all of them, so that only finished work is counted. */
public final class Batch {

    private Batch() {}

    public static void run(Executor pool, Job job, int tasks) throws InterruptedException {
        Watchdog watchdog = new Watchdog(job);
        CountDownLatch unfinished = new CountDownLatch(tasks);
        Runnable task = () -> {
            watchdog.runJob();
            unfinished.countDown();
        };
        for (int i = 0; i < tasks; i++) {
            pool.execute(task);
        }
        watchdog.await(unfinished::await);
    }
}
