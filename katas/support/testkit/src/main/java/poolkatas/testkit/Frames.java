package poolkatas.testkit;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import poolkatas.course.Origin;

/** Picks out of a stack trace the few frames that mean something to a learner. */
record Frames(ClassLoader loader, List<String> kataClasses) {

    private static final List<String> PLATFORM = List.of("java.", "javax.", "jdk.", "sun.", "org.", "com.sun.");

    /** The innermost frame of the learner's code or, failing that, of the reference. */
    Optional<StackTraceElement> inCodeUnderTest(StackTraceElement[] stack) {
        List<StackTraceElement> product =
                Arrays.stream(stack).filter(Frames::isProduct).toList();
        return Stream.concat(product.stream().filter(this::isLearners), product.stream())
                .findFirst();
    }

    /** The frames in test classes, innermost first. */
    static Stream<StackTraceElement> inTest(StackTraceElement[] stack) {
        return Arrays.stream(stack).filter(Frames::isTest);
    }

    static boolean isPlatform(StackTraceElement frame) {
        return PLATFORM.stream().anyMatch(frame.getClassName()::startsWith);
    }

    /** For example {@code Admission.java:31 (execute)}. */
    static String describe(StackTraceElement frame) {
        return frame.getFileName() + ":" + frame.getLineNumber() + " (" + frame.getMethodName() + ")";
    }

    private static boolean isTest(StackTraceElement frame) {
        return outerClass(frame).matches("poolkatas\\..*(Test|Contract)");
    }

    private static boolean isProduct(StackTraceElement frame) {
        return !isPlatform(frame)
                && !isTest(frame)
                && !frame.getClassName().startsWith("poolkatas.testkit.")
                && !frame.getClassName().startsWith("poolkatas.katas.")
                && !frame.getClassName().startsWith("poolkatas.coach.")
                && frame.getFileName() != null;
    }

    private boolean isLearners(StackTraceElement frame) {
        return kataClasses.contains(outerClass(frame)) || Origin.isOverlaid(loader, outerClass(frame));
    }

    private static String outerClass(StackTraceElement frame) {
        return frame.getClassName().replaceFirst("\\$.*", "");
    }
}
