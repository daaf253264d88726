package poolkatas.testkit;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import poolkatas.course.Course;
import poolkatas.course.Kata;
import poolkatas.course.Mistake;
import poolkatas.course.Origin;

/** One run of one kata's tests: whose code it judges, how it is going, and what it says first and last. */
final class KataRun implements AutoCloseable {

    private final ClassLoader loader;
    private final Optional<Kata> kata;
    private final Origin origin = Origin.requested();
    private final boolean quiet = Boolean.getBoolean("kata.quiet");
    private int passed;
    private boolean failed;

    KataRun(ClassLoader loader) {
        this.loader = loader;
        // Tests of the testkit and of the reference alone use the same fixtures, but belong to no kata.
        kata = Optional.ofNullable(loader.getResource("kata.properties")).map(KataRun::describedBy);
        say(
                origin == Origin.LEARNER
                        ? "testing YOUR code. Red is expected until you have solved it."
                        : "testing the REFERENCE solution, not your code.");
    }

    private static Kata describedBy(URL file) {
        try (InputStream in = file.openStream()) {
            Properties properties = new Properties();
            properties.load(in);
            return Course.containing(Path.of(file.toURI()))
                    .flatMap(course -> course.find(properties.getProperty("id", "")))
                    .orElseThrow(() -> new IllegalStateException(file + " belongs to no kata of a course around it"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    void checkOrigin() {
        try {
            kata.ifPresent(it -> origin.check(loader, it.classes()));
        } catch (IllegalStateException wrongCode) {
            throw new Verdict(String.valueOf(wrongCode.getMessage()));
        }
    }

    /** One failure is a next step. Thirty, most of them consequences of the first, are noise. */
    boolean hasStopped() {
        return failed && kata.isPresent() && origin == Origin.LEARNER && !Boolean.getBoolean("kata.keepGoing");
    }

    void record(boolean success) {
        passed += success ? 1 : 0;
        failed |= !success;
    }

    /** What to ask someone who fails the test, given as {@code Class#method}. */
    List<String> nudges(String test) {
        return kata.stream()
                .flatMap(it -> it.mistakes().stream())
                .filter(mistake -> mistake.test().equals(test))
                .map(Mistake::nudge)
                .distinct()
                .toList();
    }

    Frames frames() {
        return new Frames(loader, kata.map(Kata::classes).orElse(List.of()));
    }

    @Override
    public void close() {
        if (origin != Origin.LEARNER) {
            return;
        }
        say(
                failed
                        ? passed + " passed. Mend the failure below; the lesson (README.md) has steps and hints."
                        : passed + " passed on your code, and none failed. The debrief is at the end of README.md.");
    }

    private void say(String news) {
        if (!quiet) {
            kata.ifPresent(it -> System.out.println("Kata " + it.id() + ": " + news));
        }
    }
}
