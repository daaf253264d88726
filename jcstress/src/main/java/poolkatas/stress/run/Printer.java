package poolkatas.stress.run;

import java.io.PrintStream;
import java.util.Locale;
import java.util.regex.Pattern;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.infra.grading.GradingResult;

/** Says what is running and what came of it. Each line is flushed as it grows, so it shows progress in a pipe too. */
final class Printer {

    private static final int MOST_COMPLAINT_LINES = 25;

    // Frames of jcstress, of the code that it generates, of our kit and of lambdas say nothing about the learner's.
    private static final Pattern NOISE =
            Pattern.compile("\\s*(at .*(jcstress|java\\.util\\.stream|stress\\.kit\\.|\\$\\$Lambda)"
                    + "|\\.\\.\\. \\d+ more|Failed with error code).*");

    private final PrintStream out;

    Printer(PrintStream out) {
        this.out = out;
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be one more dependency.
    void line(String format, Object... values) {
        out.println(String.format(Locale.ROOT, format, values));
    }

    void begin(int number, int total, StressTest test) {
        out.print("[" + number + "/" + total + "] " + test.kata() + "  " + test.name() + " ");
        out.flush();
    }

    void round() {
        out.print('.');
        out.flush();
    }

    static String summary(Trial trial) {
        return switch (trial.verdict()) {
            case CLEAN -> String.format(Locale.ROOT, "nothing forbidden in %,d samples", trial.samples());
            case FORBIDDEN ->
                String.format(Locale.ROOT, "%,d of %,d samples forbidden", trial.forbiddenSamples(), trial.samples());
            case BROKEN -> "the test did not run to its end";
        };
    }

    /** The scenario, each outcome seen with its meaning, and whatever went wrong. */
    void details(Trial trial) {
        line("  %s", trial.test().info().description());
        for (GradingResult outcome : trial.outcomes()) {
            String grade = outcome.expect == Expect.FORBIDDEN ? "FORBIDDEN" : "fine";
            line("  %,11d  %-9s  %s", outcome.count, grade, outcome.id);
            line("  %11s  %-9s    %s", "", "", outcome.description);
        }
        trial.complaints().stream()
                .filter(NOISE.asMatchPredicate().negate())
                .limit(MOST_COMPLAINT_LINES)
                .forEach(complaint -> line("    %s", complaint.replace("\t", "  ")));
        line("");
    }
}
