package poolkatas.jmh.experiments;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import poolkatas.jmh.measure.Estimate;
import poolkatas.jmh.measure.Figure;
import poolkatas.jmh.measure.Measurement;
import poolkatas.jmh.report.Chart;
import poolkatas.jmh.report.Section;
import poolkatas.jmh.report.Table;
import poolkatas.jmh.report.Words;

/** The figures of a {@link Comparison}. */
record Results(String groupHeading, String contenderHeading, List<Row> rows) {

    record Row(String group, String contender, Measurement figures) {}

    /** Each contender's figure in one group. */
    Map<String, Estimate> in(String group, Figure figure) {
        Map<String, Estimate> figures = new LinkedHashMap<>();
        rows.stream()
                .filter(row -> row.group().equals(group))
                .forEach(row -> figures.put(row.contender(), row.figures().get(figure)));
        return figures;
    }

    Measurement of(String group, String contender) {
        return rows.stream()
                .filter(row -> row.group().equals(group) && row.contender().equals(contender))
                .findFirst()
                .orElseThrow()
                .figures();
    }

    /** A sentence for each group. */
    List<String> rankings(Figure figure) {
        return rows.stream()
                .map(Row::group)
                .distinct()
                .map(group -> group + ": " + Ranking.of(in(group, figure), figure))
                .toList();
    }

    /** A table of the figures, and a chart of each. */
    Section section(String title, List<String> conclusions, Figure... figures) {
        return new Section(
                title, table(figures), Stream.of(figures).map(this::bars).toList(), conclusions);
    }

    Table table(Figure... figures) {
        List<String> headings = Stream.concat(
                        Stream.of(groupHeading, contenderHeading),
                        Stream.of(figures).map(Figure::heading))
                .toList();
        return new Table(headings, rows.stream().map(row -> cells(row, figures)).toList());
    }

    private static List<String> cells(Row row, Figure... figures) {
        return Stream.concat(
                        Stream.of(row.group(), row.contender()),
                        Stream.of(figures).map(row.figures()::get).map(Words::estimate))
                .toList();
    }

    Chart bars(Figure figure) {
        List<Chart.Point> bars = rows.stream()
                .map(row -> new Chart.Point(
                        row.contender(), row.group(), row.figures().get(figure)))
                .toList();
        return new Chart(Chart.Kind.BARS, groupHeading, figure.heading(), bars, List.of());
    }
}
