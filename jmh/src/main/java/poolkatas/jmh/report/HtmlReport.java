package poolkatas.jmh.report;

import com.github.mustachejava.DefaultMustacheFactory;
import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Map;
import java.util.Objects;

/** A report as one page that needs no network: the charting library is inside it. */
public final class HtmlReport {

    private static final String ECHARTS = "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";

    private HtmlReport() {}

    public static void write(Report report, Writer page) throws IOException {
        var charts = report.sections().stream()
                .flatMap(section -> section.charts().stream())
                .toList();
        // The template escapes all but the two scripts, so a name from the user's code stays text.
        Map<String, Object> values = Map.of(
                "report", report,
                "machine", Machine.describe(),
                "date", LocalDate.now(ZoneId.systemDefault()),
                "chartData", new Gson().toJson(charts),
                "library", resource(ECHARTS),
                "script", resource("charts.js"));
        new DefaultMustacheFactory()
                .compile("poolkatas/jmh/report/report.html")
                .execute(page, values)
                .flush();
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(HtmlReport.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
