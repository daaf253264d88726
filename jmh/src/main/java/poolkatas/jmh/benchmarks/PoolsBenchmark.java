package poolkatas.jmh.benchmarks;

import java.util.Arrays;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import poolkatas.jmh.load.CpuProfiler;
import poolkatas.jmh.work.Computation;

/**
 * How many small tasks a second can a pool get through?
 *
 * <p>A submitter hands over a batch and waits for it: 1,024 is a burst, 16 a fan-out, 1 a round trip. It uses no latch.
 * All the workers would contend for a latch's count, and waking the submitter would cost more than a fast pool does, so
 * the latch would be what is measured. Each task has a mark of its own, which the submitter watches, yielding.
 */
@SuppressWarnings("NullAway.Init")
public class PoolsBenchmark extends Defaults {

    public static final int TASKS = 1024;

    @Param({"FAST_POOL", "JDK_ARRAY", "JDK_LINKED", "FORK_JOIN", "JBOSS", "JETTY"})
    public Contender pool;

    @Param("2")
    public int threads;

    /** A power of two, up to {@link #TASKS}. */
    @Param("1024")
    public int batch;

    @Param("0")
    public int micros;

    private ExecutorService executor;

    private static final class MarkingTask implements Runnable {
        private final AtomicInteger runs = new AtomicInteger();
        private final Runnable work;

        MarkingTask(Runnable work) {
            this.work = work;
        }

        @Override
        public void run() {
            work.run();
            runs.setRelease(runs.getPlain() + 1);
        }
    }

    /** One submitter's tasks. They are used again and again, so all the garbage that is measured is the pool's. */
    @State(Scope.Thread)
    public static class Submitter {
        private final MarkingTask[] tasks = new MarkingTask[TASKS];
        private int round;

        @Setup
        public void makeTasks(PoolsBenchmark benchmark) {
            Runnable work = benchmark.micros == 0 ? () -> {} : Computation.aboutMicros(benchmark.micros)::run;
            Arrays.setAll(tasks, _ -> new MarkingTask(work));
        }
    }

    @Setup
    public void start() {
        executor = pool.start(threads);
    }

    @Benchmark
    @OperationsPerInvocation(TASKS)
    @SuppressWarnings("ThreadPriorityCheck") // The yield gives a worker this core, where cores are few.
    public void tasks(Submitter submitter) {
        MarkingTask[] tasks = submitter.tasks;
        int round = ++submitter.round;
        for (int first = 0; first < TASKS; first += batch) {
            for (int i = first; i < first + batch; i++) {
                executor.execute(tasks[i]);
            }
            // Last first, so that the submitter keeps off the cache lines that the workers are still writing.
            for (int i = first + batch - 1; i >= first; i--) {
                while (tasks[i].runs.get() != round) {
                    Thread.yield();
                }
            }
        }
        CpuProfiler.count(TASKS);
    }

    @TearDown
    public void stop() {
        executor.shutdown();
    }
}
