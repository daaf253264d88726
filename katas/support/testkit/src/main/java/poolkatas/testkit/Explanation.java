package poolkatas.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns whatever a test threw into a few lines that say what happened, where, and what to ask oneself. */
record Explanation(Frames frames, Throwable failure) {

    private static final Pattern UNWRITTEN = Pattern.compile("TODO: write ([\\w. ]*\\w)");
    private static final int MAX_LINES = 45;
    private static final int MAX_CAUSES = 8;

    /** Whether the failure comes from a method that still has its skeleton's body. */
    static boolean isUnwritten(Throwable failure) {
        return causes(failure)
                .anyMatch(cause ->
                        UNWRITTEN.matcher(String.valueOf(cause.getMessage())).find());
    }

    AssertionError toError(String testName, List<String> nudges) {
        List<String> paragraphs = new ArrayList<>();
        paragraphs.add("FAILED  " + testName);
        paragraphs.add(unwritten().orElseGet(this::whatHappened));
        if (!isUnwritten(failure) && !(failure instanceof Verdict) && !(failure instanceof LinkageError)) {
            paragraphs.add(
                    nudges.stream().map(nudge -> "Worth asking: " + nudge).collect(Collectors.joining("\n")));
        }
        paragraphs.removeIf(String::isEmpty);
        AssertionError error = new AssertionError("\n\n" + String.join("\n\n", paragraphs) + "\n");
        // Just enough for an IDE to link to the learner's line and the test's.
        error.setStackTrace(Stream.concat(
                        causes(failure).flatMap(cause -> frames.inCodeUnderTest(cause.getStackTrace()).stream()),
                        Frames.inTest(failure.getStackTrace()))
                .distinct()
                .limit(5)
                .toArray(StackTraceElement[]::new));
        return error;
    }

    private Optional<String> unwritten() {
        List<Throwable> causes = causes(failure).toList();
        // The innermost mention is the skeleton's own exception, which knows the line.
        for (int i = causes.size() - 1; i >= 0; i--) {
            Matcher todo = UNWRITTEN.matcher(String.valueOf(causes.get(i).getMessage()));
            if (todo.find()) {
                return Optional.of(
                        "Red is expected: your next step is to write " + todo.group(1) + "." + location(causes.get(i)));
            }
        }
        return Optional.empty();
    }

    private String whatHappened() {
        String story = causes(failure).map(this::describe).collect(Collectors.joining("\ncaused by "));
        // AssertJ quotes whole stack traces in some messages. Only their frames in the code under test are of use.
        return story.strip()
                .lines()
                .filter(line -> !line.matches("\\s+at (java\\.|jdk\\.|org\\.|poolkatas\\.(testkit|katas)\\.).*"))
                .filter(line -> !line.contains("remaining lines not displayed"))
                .limit(MAX_LINES)
                .collect(Collectors.joining("\n"));
    }

    private String describe(Throwable cause) {
        if (cause instanceof AssertionError && cause.getMessage() != null) {
            return cause.getMessage().strip() + location(cause);
        }
        if (cause instanceof IncompatibleClassChangeError) {
            return "The rest of the library cannot call your class. Keep the skeleton's names and signatures.\n"
                    + cause;
        }
        return cause + location(cause);
    }

    private String location(Throwable cause) {
        return frames.inCodeUnderTest(cause.getStackTrace())
                .map(frame -> "\n  at " + Frames.describe(frame))
                .orElse("");
    }

    private static Stream<Throwable> causes(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(MAX_CAUSES);
    }
}
