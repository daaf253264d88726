package poolkatas.testkit.race.search;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Predicate;
import poolkatas.course.Origin;

/** Knows whose code a stack frame is in, and what its line says. */
public final class CodeUnderTest {

    private static final int WIDEST_LINE = 80;

    private final ClassLoader loader;
    private final Predicate<String> underTest;
    private final Properties kata = new Properties();
    private final Map<String, Boolean> learners = new HashMap<>();
    private final Map<String, List<String>> sources = new HashMap<>();

    public CodeUnderTest(ClassLoader loader, Predicate<String> underTest) {
        this.loader = loader;
        this.underTest = underTest;
        try (InputStream in = loader.getResourceAsStream("kata.properties")) {
            if (in != null) {
                kata.load(in);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Optional<String> kataId() {
        return Optional.ofNullable(kata.getProperty("id"));
    }

    private boolean contains(StackTraceElement frame) {
        return frame.getFileName() != null && underTest.test(frame.getClassName());
    }

    /** Whether the frame is in one of the kata's own classes, or in any other that is not the reference's. */
    boolean isLearners(StackTraceElement frame) {
        return learners.computeIfAbsent(frame.getClassName(), name -> {
            String outer = name.replaceFirst("\\$.*", "");
            boolean owned = List.of(kata.getProperty("classes", "").split("\\s*,\\s*", -1))
                    .contains(outer);
            return contains(frame) && (owned || Origin.isOverlaid(loader, outer));
        });
    }

    /**
     * Words a stack as the learner's innermost line. Failing that, it names the innermost or outermost method of the
     * reference, whose source would spoil another kata. Empty in test code.
     */
    String place(List<StackTraceElement> stack, boolean outermost) {
        List<StackTraceElement> frames = stack.stream().filter(this::contains).toList();
        if (frames.isEmpty()) {
            return "";
        }
        return frames.stream()
                .filter(this::isLearners)
                .findFirst()
                .map(this::line)
                .orElseGet(() -> method(frames.get(outermost ? frames.size() - 1 : 0)));
    }

    boolean passesLearner(List<StackTraceElement> stack) {
        return stack.stream().anyMatch(this::isLearners);
    }

    /** The method of the reference that the learner's innermost line has called, if the stack ends in one. */
    Optional<String> calleeOfLearner(List<StackTraceElement> stack) {
        return passesLearner(stack)
                ? stack.stream()
                        .takeWhile(frame -> !isLearners(frame))
                        .filter(this::contains)
                        .reduce((inner, outer) -> outer)
                        .map(frame -> frame.getMethodName() + "()")
                : Optional.empty();
    }

    private static String method(StackTraceElement frame) {
        String type = frame.getClassName().substring(frame.getClassName().lastIndexOf('.') + 1);
        return type + "." + frame.getMethodName().replaceAll("lambda\\$(\\w+)\\$\\d+", "$1") + "()";
    }

    private String line(StackTraceElement frame) {
        String source = sourceLine(frame).orElseGet(() -> method(frame));
        String shown = source.length() > WIDEST_LINE ? source.substring(0, WIDEST_LINE - 3) + "..." : source;
        return frame.getFileName() + ":" + frame.getLineNumber() + "  " + shown;
    }

    private Optional<String> sourceLine(StackTraceElement frame) {
        List<String> lines = sources.computeIfAbsent(frame.getClassName(), name -> read(name, frame.getFileName()));
        int index = frame.getLineNumber() - 1;
        return index >= 0 && index < lines.size() ? Optional.of(lines.get(index).strip()) : Optional.empty();
    }

    // The kata command puts each source file beside its classes. Maven and the IDEs build into the module's target.
    private List<String> read(String className, String fileName) {
        String path = className.replace('.', '/');
        URL classFile = loader.getResource(path + ".class");
        if (classFile == null) {
            return List.of();
        }
        String file = path.substring(0, path.lastIndexOf('/') + 1) + fileName;
        String location = classFile.toString().replaceFirst("^jar:", "");
        String beside = location.substring(0, location.lastIndexOf('/') + 1) + fileName;
        String module = location.substring(0, location.lastIndexOf("/target/") + 1);
        String root = location.contains("/test-classes/") ? "src/test/java/" : "src/main/java/";
        return linesAt(beside).or(() -> linesAt(module + root + file)).orElse(List.of());
    }

    private static Optional<List<String>> linesAt(String url) {
        try (InputStream in = URI.create(url).toURL().openStream()) {
            return Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList());
        } catch (IOException | IllegalArgumentException notThere) {
            return Optional.empty();
        }
    }
}
