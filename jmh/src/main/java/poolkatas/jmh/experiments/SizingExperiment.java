package poolkatas.jmh.experiments;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import poolkatas.jmh.benchmarks.WorkloadCapacityBenchmark;
import poolkatas.jmh.benchmarks.WorkloadLatencyBenchmark;
import poolkatas.jmh.load.Pools;
import poolkatas.jmh.measure.Estimate;
import poolkatas.jmh.measure.Figure;
import poolkatas.jmh.measure.Lab;
import poolkatas.jmh.measure.Measurement;
import poolkatas.jmh.measure.Schedule;
import poolkatas.jmh.measure.Trial;
import poolkatas.jmh.report.Section;
import poolkatas.jmh.work.Job;
import poolkatas.jmh.work.Stopwatch;
import poolkatas.jmh.work.Workload;
import poolkatas.sizing.TaskProfile;

record SizingExperiment(int cores, Profiler profiler) implements Experiment {

    /** Latency is measured at this share of the best throughput: busy, but with room for bursts. */
    static final double LOAD = 0.7;

    private static final Schedule LATENCY = new Schedule(0, 1, 4, Duration.ofMillis(250));
    private static final Duration PROFILE_TIME = Duration.ofMillis(200);

    /** Times a workload's task by itself. */
    @FunctionalInterface
    interface Profiler {
        TaskProfile profile(Workload workload) throws InterruptedException;
    }

    static SizingExperiment onThisMachine() {
        return new SizingExperiment(Pools.cores(), SizingExperiment::profile);
    }

    private static TaskProfile profile(Workload workload) throws InterruptedException {
        try (Job job = workload.open()) {
            return Stopwatch.profile(job, PROFILE_TIME);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String name() {
        return "sizing";
    }

    @Override
    public String question() {
        return "How many threads, and how close do N, N+1, 2N and the formula come?";
    }

    @Override
    public List<Section> run(Lab lab) throws InterruptedException {
        List<SizingPlan> plans = new ArrayList<>();
        for (Workload workload : Workload.values()) {
            plans.add(new SizingPlan(workload, profiler.profile(workload), cores));
        }
        List<SizingCurve> curves = new ArrayList<>();
        for (SizingPlan plan : plans) {
            // About half of the sizes keep up with the load, and so are measured a second time, for latency.
            int sizesLeft = plans.stream()
                    .skip(curves.size())
                    .mapToInt(next -> sizes(next).size())
                    .sum();
            lab.expect(sizesLeft * 3 / 2);
            curves.add(measure(plan, lab));
        }
        List<Section> sections =
                new ArrayList<>(curves.stream().map(SizingCurve::section).toList());
        sections.add(SizingCurve.summary(curves));
        return sections;
    }

    // From many threads to few. After a run on one thread, a scheduler can take a while to use an idle core again.
    private List<Integer> sizes(SizingPlan plan) {
        List<Integer> sizes = new ArrayList<>(plan.sizes().descendingSet());
        sizes.add(1, Pools.VIRTUAL);
        return sizes;
    }

    private SizingCurve measure(SizingPlan plan, Lab lab) {
        NavigableMap<Integer, Estimate> throughput = new TreeMap<>();
        for (int threads : sizes(plan)) {
            Trial trial = Trial.of(WorkloadCapacityBenchmark.class, Schedule.LONG_TASKS)
                    .with("workload", plan.workload())
                    .with("threads", threads)
                    .with("virtualThreads", plan.sizes().last());
            throughput.put(threads, lab.measure(trial).get(Figure.FINISHED));
        }
        double rate = LOAD * SizingCurve.top(throughput).mean();
        NavigableMap<Integer, Measurement> latency = new TreeMap<>();
        throughput.forEach((threads, most) -> {
            // A pool that cannot keep up has no latency to speak of: it grows for as long as the test runs.
            if (most.mean() > rate) {
                Trial trial = Trial.of(WorkloadLatencyBenchmark.class, LATENCY)
                        .with("workload", plan.workload())
                        .with("threads", threads)
                        .with("rate", Math.round(rate));
                latency.put(threads, lab.measure(trial));
            }
        });
        return new SizingCurve(plan, throughput, rate, latency);
    }
}
