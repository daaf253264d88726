package poolkatas.jmh.advisor;

import static poolkatas.jmh.report.Words.count;
import static poolkatas.jmh.report.Words.duration;
import static poolkatas.jmh.report.Words.number;
import static poolkatas.jmh.report.Words.percent;

import com.google.gson.GsonBuilder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import poolkatas.jmh.measure.Estimate;
import poolkatas.jmh.report.Chart;
import poolkatas.jmh.report.Report;
import poolkatas.jmh.report.Section;
import poolkatas.jmh.report.Table;
import poolkatas.jmh.report.Words;
import poolkatas.sizing.TaskProfile;

/** All that the advisor found, told for a person or for a program. */
record Findings(TaskProfile task, int cores, int predicted, long speedUp, PlateauSearch.Result plateau, Advice advice) {

    /** Switching threads and the kernel take the rest, so cores that are this busy with tasks are full. */
    private static final double FULL_CORES = 0.75;

    /** With samples that scatter more than this, noise begins to push picks outside their promises. */
    private static final double ROUGH = 0.08;

    private static final int BAR_WIDTH = 30;

    Report asReport(String jobName) {
        PoolConfig config = advice.config();
        Section recommendation = new Section(
                "Recommendation: " + count(config.core(), "thread"),
                List.of(),
                List.of(),
                advice.reasons(),
                List.of(config.asConstructorCall(), config.asSpringProperties()));
        Section measured = new Section("Measured", table(), List.of(chart()), remarks());
        return new Report("size", "How many threads for " + jobName + "?", List.of(measured, recommendation));
    }

    String asJson() {
        record Point(
                int threads, double throughput, @Nullable Double error) {}
        Curve curve = plateau.curve();
        PoolConfig config = advice.config();
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("threads", config.core());
        json.put("core", config.core());
        json.put("max", config.max());
        json.put("queue", config.queue());
        json.put("policy", config.policy().className());
        json.put("targetMet", advice.targetMet());
        json.put("reasons", advice.reasons());
        json.put("constructor", config.asConstructorCall());
        json.put("springProperties", config.asSpringProperties());
        json.put("cores", cores);
        json.put("cpuMillis", task.compute().toNanos() / 1e6);
        json.put("waitMillis", task.waiting().toNanos() / 1e6);
        json.put("predictedThreads", predicted);
        json.put("plateauThreads", plateau.threads());
        json.put("plateauThroughput", plateau.throughput());
        json.put("ending", plateau.ending());
        json.put("limit", limit());
        json.put(
                "curve",
                curve.sizes().stream()
                        .map(threads -> new Point(
                                threads,
                                curve.throughput(threads),
                                error(threads).orElse(null)))
                        .toList());
        return new GsonBuilder()
                .setPrettyPrinting()
                .disableHtmlEscaping()
                .create()
                .toJson(json);
    }

    private String prediction() {
        return "Alone, a task computes for " + duration(task.compute()) + " and waits for " + duration(task.waiting())
                + ". For " + count(cores, "core") + ", N x (1 + wait / compute) predicts "
                + count(predicted, "thread") + ".";
    }

    private String limit() {
        String reached = number(plateau.throughput()) + " tasks/s with " + count(plateau.threads(), "thread");
        double busy = plateau.throughput() * task.compute().toNanos() / 1e9 / cores;
        return switch (plateau.ending()) {
            case OUT_OF_TIME ->
                "The search ran out of time, so " + reached + " is only the best so far. Raise --search-time.";
            case THREAD_LIMIT ->
                "Throughput was still rising at the end of the range: " + reached + ". Raise --max-threads, give the"
                        + " --rate you need, or consider virtual threads.";
            case PLATEAU ->
                "Throughput levels off at " + reached
                        + (busy >= FULL_CORES
                                ? ". The cores are the limit."
                                : ", whose own computing uses only " + percent(busy) + " of the cores. The limit is"
                                        + " one that the formula does not see: a lock, a connection pool, a slow"
                                        + " service, other processes or, for tiny tasks, the pool's own queue.");
        };
    }

    private List<String> remarks() {
        List<String> remarks = new ArrayList<>(List.of(prediction(), limit()));
        double noise = plateau.curve().noise().orElse(0);
        if (noise > ROUGH) {
            remarks.add("The samples scatter by " + percent(noise) + ", so the pick is rough.");
        }
        if (plateau.curve().isCorrected()) {
            remarks.add("Where the cores set the pace, each sample is corrected to a task's usual CPU time.");
        }
        remarks.add("Each figure is moved towards a curve through all of them, by at most twice its error.");
        if (speedUp != 1) {
            remarks.add("The task was simulated " + speedUp + " times faster, and the figures scaled back.");
        }
        return remarks;
    }

    private Table table() {
        Curve curve = plateau.curve();
        return new Table(
                List.of("threads", "tasks/s", "of plateau", ""),
                curve.sizes().stream()
                        .map(threads -> List.of(
                                threads.toString(),
                                error(threads).isPresent()
                                        ? Words.estimate(estimate(threads))
                                        : number(curve.throughput(threads)),
                                percent(curve.share(threads)),
                                "#".repeat((int) Math.round(curve.share(threads) * BAR_WIDTH))
                                        + (threads == plateau.threads() ? " <- plateau" : "")))
                        .toList());
    }

    private Estimate estimate(int threads) {
        return new Estimate(plateau.curve().throughput(threads), error(threads).orElse(0.0));
    }

    /** Half the width of a 95% interval. There is none if the search ran out of time before it repeated anything. */
    private Optional<Double> error(int threads) {
        Curve curve = plateau.curve();
        return curve.error(threads).stream()
                .mapToObj(share -> 2 * share * curve.throughput(threads))
                .findAny();
    }

    private Chart chart() {
        Curve curve = plateau.curve();
        List<Chart.Point> points = curve.sizes().stream()
                .map(threads -> new Chart.Point("measured", threads.toString(), estimate(threads)))
                .toList();
        List<Chart.Mark> marks = predicted == plateau.threads()
                ? List.of(new Chart.Mark(predicted, "formula, plateau"))
                : List.of(new Chart.Mark(predicted, "formula"), new Chart.Mark(plateau.threads(), "plateau"));
        return new Chart(Chart.Kind.CURVE, "threads", "tasks/s", points, marks);
    }
}
