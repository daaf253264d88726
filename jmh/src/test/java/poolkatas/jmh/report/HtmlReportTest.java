package poolkatas.jmh.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import poolkatas.jmh.measure.Estimate;

class HtmlReportTest {

    @Test
    void holdsItsTablesChartsAndLibraryAndLoadsNothing() throws IOException {
        String page = pageAbout("plain");

        assertThat(page)
                .contains("<th>plain</th>", "<td>plain</td><td>42</td>", "<li>plain</li>", "<pre>plain</pre>")
                .contains("<div class=\"chart\">", "&quot;error&quot;:1.5", "Apache Software Foundation")
                .contains(Machine.describe())
                .doesNotContain("<script src", "<link");
    }

    @Test
    void textFromTheUserStaysText() throws IOException {
        assertThat(pageAbout("\"><img src=x>")).doesNotContain("<img src=x>");
    }

    private static String pageAbout(String text) throws IOException {
        Chart chart = new Chart(
                Chart.Kind.BARS, text, text, List.of(new Chart.Point(text, text, new Estimate(42, 1.5))), List.of());
        Table table = new Table(List.of(text, "n"), List.of(List.of(text, "42")));
        Section section = new Section(text, List.of(table), List.of(chart), List.of(text), List.of(text));
        StringWriter page = new StringWriter();
        HtmlReport.write(new Report(text, text, List.of(section)), page);
        return page.toString();
    }
}
