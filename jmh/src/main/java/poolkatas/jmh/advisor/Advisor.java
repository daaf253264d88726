package poolkatas.jmh.advisor;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import poolkatas.jmh.benchmarks.JobCapacityBenchmark;
import poolkatas.jmh.benchmarks.JobLatencyBenchmark;
import poolkatas.jmh.load.Pools;
import poolkatas.jmh.measure.Estimate;
import poolkatas.jmh.measure.Figure;
import poolkatas.jmh.measure.Lab;
import poolkatas.jmh.measure.Measurement;
import poolkatas.jmh.measure.Schedule;
import poolkatas.jmh.measure.Trial;
import poolkatas.jmh.report.Words;
import poolkatas.jmh.work.JobSpec;
import poolkatas.sizing.Sizing;
import poolkatas.sizing.TaskProfile;

/**
 * Predicts, searches and plans, with real measurements. They all run in this JVM, so the job is set up and warmed up
 * once.
 */
final class Advisor {

    private static final int ITERATIONS = 3;
    private static final Duration ITERATION = Duration.ofMillis(200);
    private static final Duration REHEARSAL_ITERATION = Duration.ofMillis(1500);

    private final Lab lab;
    private final JobSpec job;
    private final TaskProfile task;
    private final PrintWriter log;
    private long longestProbeNanos;

    Advisor(Lab lab, JobSpec job, TaskProfile task, PrintWriter log) {
        this.lab = lab;
        this.job = job;
        this.task = task;
        this.log = log;
    }

    Findings advise(Target target, int maxThreads, Duration searchTime) {
        int predicted = Sizing.threadsForCores(task, Pools.cores(), 1);
        long deadline = System.nanoTime() + searchTime.toNanos();
        PlateauSearch.Result plateau = PlateauSearch.run(
                predicted, maxThreads, this::probe, () -> deadline - System.nanoTime() > longestProbeNanos);
        Advice advice = new Planner(task, plateau, target).advise(this::rehearse);
        return new Findings(task, Pools.cores(), predicted, plateau, advice);
    }

    private List<Double> probe(int threads) {
        long start = System.nanoTime();
        Trial trial = trial(JobCapacityBenchmark.class, ITERATION)
                .with("threads", threads)
                .with("taskMicros", task.total().toNanos() / 1000);
        List<Double> samples = lab.measure(trial).samples(Figure.FINISHED);
        longestProbeNanos = Math.max(longestProbeNanos, System.nanoTime() - start);
        log.println("  " + Words.count(threads, "thread") + ": "
                + Words.number(Estimate.of(samples).mean()) + " tasks/s");
        return samples;
    }

    private Measurement rehearse(PoolConfig config, double rate) {
        log.println("  trying core " + config.core() + " at " + Words.number(rate) + " tasks/s");
        return lab.measure(trial(JobLatencyBenchmark.class, REHEARSAL_ITERATION)
                .with("core", config.core())
                .with("max", config.max())
                .with("queue", config.queue())
                .with("rate", rate));
    }

    private Trial trial(Class<?> benchmark, Duration iteration) {
        // An iteration shorter than a task would see only some of the threads finish one.
        Duration time = iteration.compareTo(task.total()) > 0 ? iteration : task.total();
        // New threads take a moment to spread over the cores, which only a short iteration would notice.
        int warmups = time.equals(ITERATION) ? 1 : 0;
        return Trial.of(benchmark, new Schedule(0, warmups, ITERATIONS, time))
                .with("rounds", job.rounds())
                .with("waitMicros", job.waitMicros())
                .with("className", job.className())
                .with("classPath", job.classPath());
    }
}
