package poolkatas.coach.sandbox;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Picks the learner's own lines out of stack traces. */
record OwnCode(Path overlay) {

    private static final int MOST_PLACES = 5;

    /** The testkit's failures come ready to print. Any other gets its class and the learner's line. */
    String describe(Throwable failure) {
        String message = failure.getMessage();
        if (failure instanceof AssertionError && message != null) {
            // They open with the name of the test, which is reported apart.
            return message.strip().replaceFirst("^FAILED .*\\R+", "");
        }
        Throwable cause = ExceptionUtils.getRootCause(failure);
        return failure
                + (cause.equals(failure) ? "" : "\ncaused by " + cause)
                + place(cause.getStackTrace()).map(place -> "\n  at " + place).orElse("");
    }

    /** One line for each place in the learner's code where threads stand now. */
    String whereThreadsStand() {
        Map<String, Integer> threadsByPlace = new TreeMap<>();
        Thread.getAllStackTraces()
                .forEach((thread, stack) -> place(stack).ifPresent(place -> {
                    String doing = thread.getState() == Thread.State.RUNNABLE ? " running at " : " waiting at ";
                    threadsByPlace.merge(doing + place, 1, Integer::sum);
                }));
        return threadsByPlace.entrySet().stream()
                .limit(MOST_PLACES)
                .map(at -> "\n  " + at.getValue() + (at.getValue() == 1 ? " thread" : " threads") + at.getKey())
                .collect(Collectors.joining());
    }

    private Optional<String> place(StackTraceElement[] stack) {
        return Stream.of(stack)
                .filter(frame -> frame.getModuleName() == null
                        && Files.exists(overlay.resolve(frame.getClassName().replace('.', '/') + ".class")))
                .findFirst()
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber() + " (" + frame.getMethodName() + ")");
    }
}
