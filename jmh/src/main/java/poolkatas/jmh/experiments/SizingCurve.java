package poolkatas.jmh.experiments;

import static java.util.stream.Collectors.joining;
import static poolkatas.jmh.report.Words.count;
import static poolkatas.jmh.report.Words.duration;
import static poolkatas.jmh.report.Words.number;
import static poolkatas.jmh.report.Words.percent;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.stream.Stream;
import poolkatas.jmh.load.Pools;
import poolkatas.jmh.measure.Estimate;
import poolkatas.jmh.measure.Figure;
import poolkatas.jmh.measure.Measurement;
import poolkatas.jmh.report.Chart;
import poolkatas.jmh.report.Section;
import poolkatas.jmh.report.Table;
import poolkatas.jmh.report.Words;

/**
 * One workload's figures, by number of threads, and what they say of each guess.
 *
 * @param rate the load under which latency was measured, for the sizes that could bear it
 */
record SizingCurve(
        SizingPlan plan,
        NavigableMap<Integer, Estimate> throughput,
        double rate,
        NavigableMap<Integer, Measurement> latency) {

    /** However wide its error bars, a size that falls this far short is not named as the best. */
    private static final double NEAR_THE_TOP = 0.9;

    /** The highest throughput of a pool. */
    static Estimate top(NavigableMap<Integer, Estimate> throughput) {
        return Collections.max(pools(throughput).values(), Comparator.comparingDouble(Estimate::mean));
    }

    /** The fewest threads that tie with the highest throughput. */
    int best() {
        return pools(throughput).keySet().stream()
                .filter(threads -> tiesWithTop(threads) && share(threads) >= NEAR_THE_TOP)
                .findFirst()
                .orElseThrow();
    }

    Section section() {
        String title = plan.workload().title() + ": computes for "
                + duration(plan.task().compute()) + ", waits for "
                + duration(plan.task().waiting());
        return new Section(title, table(), List.of(throughputChart(), latencyChart()), conclusions());
    }

    /** Each guess against each workload. */
    static Section summary(List<SizingCurve> curves) {
        List<String> guesses = Stream.concat(Stream.of(Rule.values()).map(Rule::label), Stream.of(SizingPlan.FORMULA))
                .toList();
        List<String> headings = new ArrayList<>(List.of("workload", "best"));
        headings.addAll(guesses);
        List<List<String>> rows = curves.stream()
                .map(curve -> Stream.concat(
                                Stream.of(curve.plan.workload().title(), count(curve.best(), "thread")),
                                guesses.stream().map(guess -> percent(curve.shareOf(guess))))
                        .toList())
                .toList();
        List<String> worst = guesses.stream()
                .map(guess -> guess + " "
                        + percent(curves.stream()
                                .mapToDouble(curve -> curve.shareOf(guess))
                                .min()
                                .orElseThrow()))
                .toList();
        return new Section(
                "The share of the best throughput that each guess reaches",
                new Table(headings, rows),
                List.of(),
                List.of("At their worst: " + Words.list(worst) + "."));
    }

    private List<String> conclusions() {
        List<String> conclusions = new ArrayList<>();
        conclusions.add("The best throughput is " + number(top(throughput).mean())
                + " tasks/s. The smallest size measured that ties with it is " + best() + ".");
        conclusions.add(plan.guesses().entrySet().stream()
                .map(guess -> guess.getKey() + " (" + guess.getValue() + ") " + standing(guess.getValue()))
                .collect(joining("; ", "The guesses: ", ".")));
        conclusions.add("A virtual thread for each task, " + plan.sizes().last() + " at once, "
                + standing(Pools.VIRTUAL) + ".");
        Map<String, Estimate> p99 = new LinkedHashMap<>();
        latency.forEach((threads, figures) ->
                p99.put(threads == Pools.VIRTUAL ? "virtual" : "size " + threads, figures.get(Figure.P99)));
        conclusions.add("Latency at " + number(rate) + " tasks/s: " + Ranking.of(p99, Figure.P99));
        return conclusions;
    }

    private String standing(int threads) {
        return (tiesWithTop(threads) ? "ties, at " : "reaches ") + percent(share(threads));
    }

    private Table table() {
        return new Table(
                List.of("threads", "tasks/s", "of best", "p50 ms", "p99 ms", ""),
                throughput.keySet().stream().map(this::row).toList());
    }

    private List<String> row(int threads) {
        Measurement delays = latency.get(threads);
        return List.of(
                threads == Pools.VIRTUAL ? "virtual" : String.valueOf(threads),
                Words.estimate(at(threads)),
                percent(share(threads)),
                delays == null ? "" : Words.estimate(delays.get(Figure.P50)),
                delays == null ? "falls behind" : Words.estimate(delays.get(Figure.P99)),
                labels(threads));
    }

    private String labels(int threads) {
        Stream<String> guesses = plan.guesses().entrySet().stream()
                .filter(guess -> guess.getValue() == threads)
                .map(Map.Entry::getKey);
        return Stream.concat(guesses, threads == best() ? Stream.of("best") : Stream.empty())
                .collect(joining(", "));
    }

    private Chart throughputChart() {
        List<Chart.Point> points = new ArrayList<>();
        pools(throughput).forEach((threads, most) -> points.add(new Chart.Point("pool", threads.toString(), most)));
        points.add(new Chart.Point("virtual threads", plan.sizes().last().toString(), at(Pools.VIRTUAL)));
        List<Chart.Mark> marks = plan.sizes().stream()
                .filter(threads -> !labels(threads).isEmpty())
                .map(threads -> new Chart.Mark(threads, labels(threads) + ": " + percent(share(threads))))
                .toList();
        return new Chart(Chart.Kind.CURVE, "threads", "tasks/s", points, marks);
    }

    private Chart latencyChart() {
        List<Chart.Point> points = new ArrayList<>();
        for (Figure figure : List.of(Figure.P50, Figure.P99)) {
            pools(latency)
                    .forEach((threads, figures) ->
                            points.add(new Chart.Point(figure.heading(), threads.toString(), figures.get(figure))));
        }
        return new Chart(Chart.Kind.CURVE, "threads", "ms at " + number(rate) + " tasks/s", points, List.of());
    }

    private double shareOf(String guess) {
        return share(Objects.requireNonNull(plan.guesses().get(guess)));
    }

    private double share(int threads) {
        return at(threads).mean() / top(throughput).mean();
    }

    private boolean tiesWithTop(int threads) {
        return at(threads).ties(top(throughput));
    }

    private Estimate at(int threads) {
        return Objects.requireNonNull(throughput.get(threads));
    }

    private static <V> NavigableMap<Integer, V> pools(NavigableMap<Integer, V> byThreads) {
        return byThreads.tailMap(Pools.VIRTUAL, false);
    }
}
