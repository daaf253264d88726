package poolkatas.jmh.advisor;

import static java.util.stream.Collectors.averagingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import poolkatas.jmh.benchmarks.JobSizesBenchmark;
import poolkatas.jmh.load.CpuUse;
import poolkatas.jmh.load.Headcount;
import poolkatas.jmh.load.Pools;
import poolkatas.jmh.load.Sample;
import poolkatas.jmh.measure.Figure;
import poolkatas.jmh.measure.Lab;
import poolkatas.jmh.measure.Measurement;
import poolkatas.jmh.measure.Schedule;
import poolkatas.jmh.measure.Trial;
import poolkatas.jmh.report.Words;
import poolkatas.sizing.TaskProfile;

/** Measures sizes with JMH, one iteration each, and reports its progress. */
final class JmhProbe implements Probe {

    private static final Duration SLOW = Duration.ofMillis(400);

    private final Lab lab;
    private final ScaleModel model;
    private final PrintWriter log;
    private final long start;

    /** @param start when the advisor began, by {@link System#nanoTime} */
    JmhProbe(Lab lab, ScaleModel model, PrintWriter log, long start) {
        this.start = start;
        this.lab = lab;
        this.model = model;
        this.log = log;
    }

    @Override
    public List<Sample> measure(List<Integer> sizes, Look look) {
        List<Sample> samples = sample(sizes, look).stream()
                .map(sample -> new Sample(sample.rate() / model.speedUp(), sample.headcount(), sample.cpu()))
                .toList();
        log.println(progress(sizes, samples));
        return samples;
    }

    private static String progress(List<Integer> sizes, List<Sample> samples) {
        Map<Integer, Double> means = IntStream.range(0, sizes.size())
                .boxed()
                .collect(groupingBy(
                        sizes::get,
                        LinkedHashMap::new,
                        averagingDouble(place -> samples.get(place).rate())));
        return means.entrySet().stream()
                .map(size -> Words.count(size.getKey(), "thread") + ": " + Words.number(size.getValue()))
                .collect(joining("; ", "  ", " tasks/s"));
    }

    private List<Sample> sample(List<Integer> sizes, Look look) {
        TaskProfile task = model.task();
        // One thread has been timed already, and with a slow task the search can afford only a few samples.
        if (sizes.equals(List.of(1)) && task.total().compareTo(SLOW) > 0) {
            return List.of(new Sample(1e9 / task.total().toNanos(), Headcount.UNSEEN, CpuUse.UNSEEN));
        }
        // One warm-up, because new threads take a moment to spread over the cores, and a quota may have been saved up.
        Trial trial = Trial.of(JobSizesBenchmark.class, new Schedule(0, 1, sizes.size(), look.span))
                .running(model.job())
                .with("computeNanos", task.compute().toNanos())
                .with("waitingNanos", task.waiting().toNanos())
                .with("rhythmMillis", look.rhythm.toMillis())
                .with("sizes", sizes.stream().map(String::valueOf).collect(joining(" ")));
        Measurement measured = lab.measure(trial);
        return IntStream.range(0, sizes.size())
                .mapToObj(iteration -> sampleOf(measured, iteration))
                .toList();
    }

    private static Sample sampleOf(Measurement measured, int iteration) {
        Headcount headcount = new Headcount(
                measured.samples(Figure.AT_WORK).get(iteration),
                measured.samples(Figure.AT_WORK_VARIANCE).get(iteration));
        CpuUse cpu = new CpuUse(measured.samples(Figure.BUSY_CORES).get(iteration), Pools.cores());
        return new Sample(measured.samples(Figure.RATE).get(iteration), headcount, cpu);
    }

    @Override
    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - start);
    }
}
