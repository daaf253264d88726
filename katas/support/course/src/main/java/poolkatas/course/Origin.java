package poolkatas.course;

import java.net.URL;
import java.util.List;
import java.util.Locale;

/**
 * Where a kata's classes are meant to come from. The reference stands in silently for a class that was renamed or
 * deleted, so every run checks this before it gives a verdict.
 */
public enum Origin {
    /** An overlay: the learner's files, a submission or a mistake. */
    LEARNER,
    /** The reference, with nothing in front of it. */
    REFERENCE,
    /** An overlay of other classes than the kata's own, such as the JDK's pool behind {@code ThreadPool}. */
    ANY;

    /** The system property that names the origin asked for. */
    public static final String PROPERTY = "kata.source";

    private static final String REFERENCE_MARKER = "poolkatas/reference.txt";

    /** An IDE sets no property, and its "run test" button must judge the learner's code. */
    public static Origin requested() {
        return valueOf(System.getProperty(PROPERTY, "learner").toUpperCase(Locale.ROOT));
    }

    /**
     * Checks that the loader would define each class from this origin.
     *
     * @throws IllegalStateException naming the first class that would come from elsewhere
     */
    public void check(ClassLoader loader, List<String> classNames) {
        for (String name : classNames) {
            if (this == LEARNER && !isOverlaid(loader, name)) {
                throw new IllegalStateException("Your " + name + " was not found, so the reference would run in its"
                        + " place. Was its file deleted, or the class or its package renamed?");
            }
            if (this == REFERENCE && isOverlaid(loader, name)) {
                throw new IllegalStateException("The reference was asked for, but another " + name + " hides it.");
            }
        }
    }

    /** Whether the first copy of the class on the loader's path lies outside the reference's folder or jar. */
    public static boolean isOverlaid(ClassLoader loader, String className) {
        String file = className.replace('.', '/') + ".class";
        URL first = loader.getResource(file);
        return first != null
                && loader.resources(REFERENCE_MARKER)
                        .noneMatch(marker -> root(marker, REFERENCE_MARKER).equals(root(first, file)));
    }

    private static String root(URL resource, String name) {
        String url = resource.toString();
        return url.substring(0, url.length() - name.length());
    }
}
