package poolkatas.testkit.race.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import poolkatas.testkit.race.runtime.Event;
import poolkatas.testkit.race.runtime.Execution;
import poolkatas.testkit.race.runtime.Failure;

/** Words a failed run for the learner: what went wrong, how the threads got there, and how to see it again. */
public final class Report {

    private static final int MOST_ROWS = 25;
    private static final int MOST_ROWS_IN_A_REPLAY = 300;
    private static final int MOST_BLOCKED = 5;

    private final CodeUnderTest code;
    private final String test;

    public Report(CodeUnderTest code, String test) {
        this.code = code;
        this.test = test;
    }

    public AssertionError of(Execution run, int schedulesRun) {
        ReplayId id = ReplayId.of(test, run.schedule());
        // The quotes are for PowerShell, which would split an option at its full stop.
        String maven = "mvn test \"-Dtest=%s\" \"-D%s=%s\"".formatted(test, ReplayId.PROPERTY, id);
        String coach = code.kataId()
                .map(kata -> " ./kata replay " + kata.substring(0, 2) + " " + id + "  or")
                .orElse("");
        String again = "Found in schedule " + schedulesRun + ". Again:" + coach + "\n" + maven;
        return error(run, new Story(code, run.events()).table(MOST_ROWS), again);
    }

    public String everyStep(Execution run) {
        return new Story(code, run.events()).table(MOST_ROWS_IN_A_REPLAY);
    }

    public AssertionError afterReplay(Execution run) {
        return error(run, "", "The steps of " + ReplayId.of(test, run.schedule()) + " are printed above.");
    }

    AssertionError stuck(List<StackTraceElement> stack) {
        return new AssertionError("A thread does not come back from a call that the race explorer cannot look into: "
                + stack.stream().findFirst().map(Object::toString).orElse("") + at(stack));
    }

    private AssertionError error(Execution run, String table, String again) {
        Failure failure = Objects.requireNonNull(run.failure());
        Throwable cause = failure.cause();
        if (failure.kind() == Failure.Kind.UNSCHEDULED) {
            return new AssertionError(failure.message(), cause);
        }
        List<String> paragraphs = new ArrayList<>();
        paragraphs.add(failure.message() + (cause == null ? "" : at(List.of(cause.getStackTrace()))));
        paragraphs.add(table);
        paragraphs.add(ending(run));
        paragraphs.add(again);
        paragraphs.removeIf(String::isBlank);
        AssertionError error = new AssertionError(String.join("\n\n", paragraphs));
        if (cause != null) {
            error.addSuppressed(cause);
        }
        return error;
    }

    private String ending(Execution run) {
        List<String> lines = new ArrayList<>();
        for (Event thread : run.blockedThreads()) {
            String place = code.place(thread.stack(), false);
            lines.add(thread.thread() + " still " + thread.text() + (place.isEmpty() ? "" : " in " + place));
        }
        for (Throwable thrown : run.uncaught()) {
            lines.add("A thread died of " + thrown + at(List.of(thrown.getStackTrace())));
        }
        return lines.stream().distinct().limit(MOST_BLOCKED).collect(Collectors.joining("\n"));
    }

    private String at(List<StackTraceElement> stack) {
        String place = code.place(stack, false);
        return place.isEmpty() ? "" : "\n  in " + place;
    }
}
