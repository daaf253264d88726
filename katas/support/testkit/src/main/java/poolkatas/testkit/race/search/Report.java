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
        String maven = "mvn test " + id.asMavenOption();
        String again = code.kataId()
                .map(kata -> "./kata replay " + kata.substring(0, 2) + " " + id + "  or  " + maven)
                .orElse(maven);
        return error(run, MOST_ROWS, "Found in schedule " + schedulesRun + ". Again: " + again);
    }

    public AssertionError inFull(Execution run) {
        return error(run, MOST_ROWS_IN_A_REPLAY, "Replayed " + ReplayId.of(test, run.schedule()) + ".");
    }

    AssertionError stuck(List<StackTraceElement> stack) {
        return new AssertionError("A thread does not come back from a call that the race explorer cannot look into: "
                + stack.stream().findFirst().map(Object::toString).orElse("") + at(stack));
    }

    private AssertionError error(Execution run, int mostRows, String ending) {
        Failure failure = Objects.requireNonNull(run.failure());
        Throwable cause = failure.cause();
        if (failure.kind() == Failure.Kind.UNSCHEDULED) {
            return new AssertionError(failure.message(), cause);
        }
        Story story = new Story(code, run.events());
        List<String> paragraphs = new ArrayList<>();
        paragraphs.add(failure.message() + (cause == null ? "" : at(List.of(cause.getStackTrace()))));
        paragraphs.add(story.table(mostRows));
        paragraphs.add(ending(run, story));
        paragraphs.add(ending);
        paragraphs.removeIf(String::isBlank);
        AssertionError error = new AssertionError(String.join("\n\n", paragraphs));
        if (cause != null) {
            error.addSuppressed(cause);
        }
        return error;
    }

    private String ending(Execution run, Story story) {
        List<String> lines = new ArrayList<>();
        for (Event thread : run.blockedThreads()) {
            String place = story.place(thread);
            lines.add(thread.thread() + " still " + thread.text() + (place.isEmpty() ? "" : " in " + place));
        }
        for (Throwable thrown : run.uncaught()) {
            lines.add("A thread died of " + thrown + at(List.of(thrown.getStackTrace())));
        }
        return lines.stream().distinct().limit(MOST_BLOCKED).collect(Collectors.joining("\n"));
    }

    private String at(List<StackTraceElement> stack) {
        String place = new Story(code, List.of()).place(new Event("", Event.Kind.NOTE, "", stack));
        return place.isEmpty() ? "" : "\n  in " + place;
    }
}
