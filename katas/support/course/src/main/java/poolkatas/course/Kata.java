package poolkatas.course;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;

/**
 * One kata, as its {@code kata.properties} describes it.
 *
 * @param id the folder's name, such as {@code 07-admission}
 * @param core whether the kata is on the short core path
 * @param classes the classes that the learner writes
 * @param helpers the reference's other classes that are part of its answer, which a learner's may lack but not use
 * @param given the members, as {@code Class.member}, that the skeleton keeps whole
 * @param hidden the annotations, by simple name, that are part of the answer and so are left out of the skeleton
 * @param borrowed the classes and {@code Class#method}s that would do the learner's work for them
 */
public record Kata(
        Course course,
        String id,
        boolean core,
        List<String> classes,
        List<String> helpers,
        List<String> given,
        List<String> hidden,
        List<String> borrowed) {

    static final String PROPERTIES = "src/test/resources/kata.properties";

    static Kata read(Course course, Path folder) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(Course.read(folder.resolve(PROPERTIES))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Kata(
                course,
                folder.getFileName().toString(),
                Boolean.parseBoolean(properties.getProperty("core")),
                list(properties, "classes"),
                list(properties, "helpers"),
                list(properties, "given"),
                list(properties, "hidden"),
                list(properties, "borrowed"));
    }

    private static List<String> list(Properties properties, String key) {
        return Arrays.stream(properties.getProperty(key, "").split(","))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    /** The two digits that start the id. */
    public String number() {
        return id.substring(0, 2);
    }

    /** The id without its number. */
    public String name() {
        return id.substring(3);
    }

    boolean answersTo(String text) {
        return text.equals(id) || text.equals(name()) || text.equals(number()) || number().equals("0" + text);
    }

    public Path folder() {
        return course.root().resolve("katas").resolve(id);
    }

    public Path lesson() {
        return folder().resolve("README.md");
    }

    /** The root of the learner's sources. */
    public Path learnerSources() {
        return folder().resolve("src/main/java");
    }

    /** The files of {@link #classes}, relative to a source root. */
    public List<String> sourcePaths() {
        return classes.stream().map(Kata::sourcePath).toList();
    }

    /** The files of the reference's whole answer: those of {@link #classes}, and of its {@link #helpers}. */
    public List<String> referencePaths() {
        return Stream.concat(classes.stream(), helpers.stream())
                .map(Kata::sourcePath)
                .toList();
    }

    private static String sourcePath(String className) {
        return className.replace('.', '/') + ".java";
    }

    /** The mistakes that this kata's tests must catch, sorted by id. */
    public List<Mistake> mistakes() {
        return Course.children(course.root().resolve("solutions/mistakes").resolve(id)).stream()
                .filter(file -> file.toString().endsWith(Mistake.EXTENSION))
                .map(Mistake::read)
                .toList();
    }

    /** The folders of the other correct designs that this kata's tests must pass, sorted by name. */
    public List<Path> alternatives() {
        return Course.children(course.root().resolve("solutions/alternatives").resolve(id)).stream()
                .filter(Files::isDirectory)
                .map(Kata::followLink)
                .toList();
    }

    // Several katas share the JDK's pool as an alternative, and a symbolic link would not survive Windows or a zip.
    private static Path followLink(Path folder) {
        Path link = folder.resolve("same-as");
        return Files.exists(link) ? folder.resolve(Course.read(link).strip()).normalize() : folder;
    }
}
