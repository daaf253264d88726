package poolkatas.jmh.advisor;

import java.io.PrintWriter;
import java.time.Duration;
import poolkatas.jmh.benchmarks.JobLatencyBenchmark;
import poolkatas.jmh.load.Pools;
import poolkatas.jmh.measure.Estimate;
import poolkatas.jmh.measure.Lab;
import poolkatas.jmh.measure.Measurement;
import poolkatas.jmh.measure.Schedule;
import poolkatas.jmh.measure.Trial;
import poolkatas.jmh.report.Words;
import poolkatas.jmh.work.JobSpec;
import poolkatas.jmh.work.Stopwatch;
import poolkatas.sizing.TaskProfile;

/**
 * Predicts, searches and plans, with real measurements. They all run in this JVM, so the job is set up and warmed up
 * once.
 */
record Advisor(Lab lab, JobSpec job, PrintWriter log) {

    private static final Duration FIRST_TIMING = Duration.ofMillis(250);
    private static final Duration FINAL_TIMING = Duration.ofMillis(400);

    /** For a task that only computes. The stopwatch runs it for twice as long. */
    private static final Duration WARM_TIMING = Duration.ofSeconds(2);

    private static final Duration REHEARSAL_ITERATION = Duration.ofMillis(1500);

    Findings advise(Target target, int maxThreads, Duration searchTime) throws InterruptedException {
        long start = System.nanoTime();
        TaskProfile roughly = warmUp();
        ScaleModel model = ScaleModel.of(job, roughly);
        PlateauSearch.Result plateau = PlateauSearch.run(
                Forecast.of(roughly, Pools.cores()), maxThreads, searchTime, new JmhProbe(lab, model, log, start));

        // Only by now has the JIT compiler finished with a short task. A long one is not worth the wait.
        TaskProfile task =
                roughly.total().compareTo(FINAL_TIMING) < 0 ? Stopwatch.profile(job.job(), FINAL_TIMING) : roughly;
        Advice advice = new Planner(task, plateau, target).advise((config, rate) -> rehearse(task, config, rate));
        int predicted = Forecast.formula(task, Pools.cores());
        return new Findings(task, Pools.cores(), predicted, model.speedUp(), plateau, advice);
    }

    // The search begins with small sizes, which would look slow if the JIT compiler had not yet reached the task. The
    // more of its time a task computes, the more that matters. One thread leaves the compiler a core.
    private TaskProfile warmUp() throws InterruptedException {
        TaskProfile cold = Stopwatch.profile(job.job(), FIRST_TIMING);
        Duration timing = Duration.ofNanos((long) (WARM_TIMING.toNanos() * Forecast.computingShare(cold)));
        return job.isSimulated() || timing.compareTo(FIRST_TIMING) < 0 ? cold : Stopwatch.profile(job.job(), timing);
    }

    private Measurement rehearse(TaskProfile task, PoolConfig config, double rate) {
        log.println("  trying core " + config.core() + " at " + Words.number(rate) + " tasks/s");
        // An iteration shorter than a task would end before any queue had formed.
        Duration time = REHEARSAL_ITERATION.compareTo(task.total()) > 0 ? REHEARSAL_ITERATION : task.total();
        return lab.measure(Trial.of(JobLatencyBenchmark.class, new Schedule(0, 0, Estimate.LEAST_SAMPLES, time))
                .running(job)
                .with("core", config.core())
                .with("max", config.max())
                .with("queue", config.queue())
                .with("rate", rate));
    }
}
