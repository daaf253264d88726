package poolkatas.jmh.report;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import picocli.CommandLine.Option;
import poolkatas.jmh.measure.JmhLab;

/** Where a run leaves its page and JMH's JSON. The time is in their names, so no run overwrites an earlier one. */
public final class ResultFiles {

    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss");

    @Option(
            names = "--out",
            paramLabel = "DIR",
            defaultValue = "${sys:kata.results:-results}",
            description = "The folder for the HTML report and JMH's JSON. Default: results.")
    private Path folder = Path.of("");

    /** Called before measuring, so that a folder that cannot be made costs no time. */
    public void prepare() {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new IllegalArgumentException("Cannot make the folder " + folder + ": " + e, e);
        }
    }

    public void write(Report report, JmhLab lab, PrintWriter log) throws IOException {
        String stem =
                report.name() + "-" + LocalDateTime.now(ZoneId.systemDefault()).format(STAMP);
        Path page = folder.resolve(stem + ".html").toAbsolutePath();
        Path json = folder.resolve(stem + ".json").toAbsolutePath();
        try (Writer writer = Files.newBufferedWriter(page)) {
            HtmlReport.write(report, writer);
        }
        lab.writeJson(json);
        log.printf("%nCharts:     %s%nJMH's JSON: %s%n", page.toUri(), json);
    }
}
