package poolkatas.jmh.benchmarks;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import poolkatas.jmh.load.Batch;
import poolkatas.jmh.load.Pools;
import poolkatas.jmh.work.Computation;

/**
 * When does a deque for each worker beat one shared queue?
 *
 * <p>The score is in leaf tasks a second. Stealing wins when tasks are short and make more tasks, because a worker then
 * pushes and pops without meeting the others. Long tasks hide the difference.
 */
@SuppressWarnings("NullAway.Init")
public class StealingBenchmark extends Defaults {

    private static final int LEAVES = 1024;

    /** Where tasks wait. */
    public enum Pool {
        FORK_JOIN,
        SHARED_QUEUE
    }

    /** Who submits the tasks. */
    public enum Source {
        /** Each task splits in two, down to the leaves. */
        TASKS,
        OUTSIDE
    }

    @Param
    public Pool pool;

    @Param
    public Source source;

    @Param("0")
    public int micros;

    private Computation job;
    private ExecutorService executor;

    @Setup
    public void start() {
        job = Computation.aboutMicros(micros);
        executor = pool == Pool.FORK_JOIN ? new ForkJoinPool(Pools.cores()) : Pools.fixed(Pools.cores());
    }

    @Benchmark
    @OperationsPerInvocation(LEAVES)
    public void tasks() throws InterruptedException {
        if (source == Source.OUTSIDE) {
            Batch.run(executor, job, LEAVES);
        } else {
            CountDownLatch done = new CountDownLatch(1);
            executor.execute(() -> split(LEAVES, done::countDown));
            done.await();
        }
    }

    // No task waits for its halves, which would starve the shared queue's pool. The later half reports for both.
    private void split(int leaves, Runnable whenDone) {
        if (leaves == 1) {
            job.run();
            whenDone.run();
            return;
        }
        AtomicInteger unfinished = new AtomicInteger(2);
        Runnable halfDone = () -> {
            if (unfinished.decrementAndGet() == 0) {
                whenDone.run();
            }
        };
        executor.execute(() -> split(leaves / 2, halfDone));
        executor.execute(() -> split(leaves / 2, halfDone));
    }

    @TearDown
    public void stop() {
        executor.shutdown();
    }
}
