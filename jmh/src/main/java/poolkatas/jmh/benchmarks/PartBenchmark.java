package poolkatas.jmh.benchmarks;

import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import poolkatas.course.Origin;
import poolkatas.jmh.load.Batch;
import poolkatas.jmh.work.Computation;

/**
 * What does a part of the pool cost for each task, beside its twin in the JDK?
 *
 * <p>The tasks do next to nothing, so the score, in tasks a second, is all overhead. With tasks of a millisecond none
 * of these differences would show.
 */
@SuppressWarnings("NullAway.Init")
public class PartBenchmark extends Defaults {

    private static final int TASKS = 2000;

    /** Who wrote the part. */
    public enum Author {
        /** Needs the learner's classes ahead of this jar on the class path; {@code kata bench mine} sees to that. */
        LEARNER,
        REFERENCE,
        JDK
    }

    @Param
    public Part part;

    @Param({"REFERENCE", "JDK"})
    public Author writtenBy;

    @Param("2")
    public int threads;

    @Param("0")
    public int micros;

    /** The classes, separated by spaces, that must be the author's. */
    @Param("poolkatas.pool.ThreadPool")
    public String classes;

    private Computation job;
    private Part.Running pool;

    @Setup
    public void start() {
        if (writtenBy != Author.JDK) {
            Origin origin = writtenBy == Author.LEARNER ? Origin.LEARNER : Origin.REFERENCE;
            origin.check(getClass().getClassLoader(), List.of(classes.split(" ")));
        }
        job = Computation.aboutMicros(micros);
        pool = writtenBy == Author.JDK ? part.jdk(threads) : part.ours(threads);
    }

    @Benchmark
    @OperationsPerInvocation(TASKS)
    public void tasks() throws InterruptedException {
        Batch.run(pool.executor(), job, TASKS);
    }

    @TearDown
    public void stop() {
        pool.shutdown().run();
    }
}
