package poolkatas.testkit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Says where each thread stands, in one line each, in place of a thread dump. */
record ThreadReport(Frames frames) {

    private static final int MAX_PLACES = 10;

    String of(List<Thread> threads) {
        Map<String, List<String>> namesByPlace = new LinkedHashMap<>();
        for (Thread thread : threads) {
            StackTraceElement[] stack = thread.getStackTrace();
            if (stack.length > 0 && !isInside(Waits.class, stack)) {
                namesByPlace
                        .computeIfAbsent(place(thread.getState(), stack), place -> new ArrayList<>())
                        .add(thread.getName());
            }
        }
        if (namesByPlace.isEmpty()) {
            return "No thread but the test's own is alive.";
        }
        return namesByPlace.entrySet().stream()
                .limit(MAX_PLACES)
                .map(entry -> "  " + names(entry.getValue()) + ": " + entry.getKey())
                .collect(Collectors.joining("\n", "Where the threads stand:\n", ""));
    }

    private String place(Thread.State state, StackTraceElement[] stack) {
        String doing = isInside(HeldTask.class, stack) ? "in a task that the test holds" : doing(state, stack);
        return doing
                + frames.inCodeUnderTest(stack)
                        .or(() -> Frames.inTest(stack).findFirst())
                        .map(frame -> ", at " + Frames.describe(frame))
                        .orElse("");
    }

    private static String doing(Thread.State state, StackTraceElement[] stack) {
        String verb = switch (state) {
            case BLOCKED -> "waiting to enter a synchronized block";
            case WAITING -> "waiting";
            case TIMED_WAITING -> "waiting with a time-out";
            default -> "running";
        };
        int depth = firstOutsidePlatform(stack);
        if (depth == 0 || depth == stack.length) {
            return verb;
        }
        StackTraceElement call = stack[depth - 1];
        return verb + " in " + call.getClassName().replaceAll(".*[.$]", "") + "." + call.getMethodName();
    }

    private static boolean isInside(Class<?> type, StackTraceElement[] stack) {
        int depth = firstOutsidePlatform(stack);
        return depth < stack.length && stack[depth].getClassName().equals(type.getName());
    }

    private static int firstOutsidePlatform(StackTraceElement[] stack) {
        int depth = 0;
        while (depth < stack.length && Frames.isPlatform(stack[depth])) {
            depth++;
        }
        return depth;
    }

    private static String names(List<String> names) {
        return names.size() <= 3 ? String.join(", ", names) : names.getFirst() + " and " + (names.size() - 1) + " more";
    }
}
