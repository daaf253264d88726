package poolkatas.jmh.advisor;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import poolkatas.jmh.benchmarks.JobSizesBenchmark;
import poolkatas.jmh.measure.Figure;
import poolkatas.jmh.measure.Lab;
import poolkatas.jmh.measure.Schedule;
import poolkatas.jmh.measure.Trial;
import poolkatas.jmh.report.Words;
import poolkatas.jmh.work.JobSpec;
import poolkatas.sizing.TaskProfile;

/** Measures sizes with JMH, one iteration each, and reports its progress. */
final class JmhProbe implements Probe {

    private final long start = System.nanoTime();
    private final Lab lab;
    private final JobSpec job;
    private final TaskProfile task;
    private final PrintWriter log;

    JmhProbe(Lab lab, JobSpec job, TaskProfile task, PrintWriter log) {
        this.lab = lab;
        this.job = job;
        this.task = task;
        this.log = log;
    }

    @Override
    public List<Double> measure(List<Integer> sizes, Look look) {
        // One warm-up, because new threads take a moment to spread over the cores, and a quota may have been saved up.
        Trial trial = Trial.of(JobSizesBenchmark.class, new Schedule(0, 1, sizes.size(), look.span))
                .running(job)
                .with("computeNanos", task.compute().toNanos())
                .with("waitingNanos", task.waiting().toNanos())
                .with("rhythmMillis", look.rhythm.toMillis())
                .with("sizes", sizes.stream().map(String::valueOf).collect(joining(" ")));
        List<Double> throughputs = lab.measure(trial).samples(Figure.RATE);
        log.println(IntStream.range(0, sizes.size())
                .mapToObj(
                        place -> Words.count(sizes.get(place), "thread") + ": " + Words.number(throughputs.get(place)))
                .collect(joining("; ", "  ", " tasks/s")));
        return throughputs;
    }

    @Override
    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - start);
    }
}
