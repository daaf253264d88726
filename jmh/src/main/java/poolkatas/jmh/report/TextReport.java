package poolkatas.jmh.report;

import java.io.PrintWriter;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Help;
import picocli.CommandLine.Help.Column;
import picocli.CommandLine.Help.TextTable;

/** A report for the terminal. */
public final class TextReport {

    private static final Help.ColorScheme PLAIN = Help.defaultColorScheme(Help.Ansi.OFF);
    private static final int WIDTH = 100;
    private static final int INDENT = 2;

    private TextReport() {}

    public static void print(Report report, PrintWriter out) {
        out.println(report.question());
        out.println(Machine.describe());
        for (Section section : report.sections()) {
            out.println();
            out.println(section.title());
            section.tables().forEach(table -> out.println(laidOut(table)));
            section.conclusions().forEach(conclusion -> out.print(wrapped(conclusion)));
            section.listings().forEach(listing -> out.print(System.lineSeparator() + listing.indent(2 * INDENT)));
        }
        out.flush();
    }

    public static String laidOut(Table table) {
        List<List<String>> lines = Stream.concat(Stream.of(table.headings()), table.rows().stream())
                .toList();
        Column[] columns = IntStream.range(0, table.headings().size())
                .map(column -> lines.stream()
                        .mapToInt(line -> line.get(column).length())
                        .max()
                        .orElseThrow())
                .mapToObj(width -> new Column(INDENT + width + 1, INDENT, Column.Overflow.TRUNCATE))
                .toArray(Column[]::new);
        TextTable text = TextTable.forColumns(PLAIN, columns);
        lines.forEach(line -> text.addRowValues(line.toArray(String[]::new)));
        return text.toString();
    }

    private static String wrapped(String paragraph) {
        TextTable text = TextTable.forColumns(PLAIN, new Column(WIDTH, INDENT, Column.Overflow.WRAP));
        text.addRowValues(paragraph);
        return text.toString();
    }
}
