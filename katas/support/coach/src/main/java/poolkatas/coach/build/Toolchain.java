package poolkatas.coach.build;

import java.io.File;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * The compiled parts of the course, as jars or class folders.
 *
 * @param libraries JUnit, AssertJ and the rest: what knows nothing of the reference, and so can outlive a test run
 * @param notes where to tell the user of slow work, such as a build
 */
public record Toolchain(Path reference, Path testkit, List<Path> libraries, Consumer<String> notes) {

    /** Takes everything from the class path that the command itself was started with. */
    public static Toolchain ofThisJvm(Consumer<String> notes) {
        Path reference = entryWith("poolkatas/reference.txt");
        Path testkit = entryWith("poolkatas/testkit/package-info.class");
        List<Path> libraries = Arrays.stream(
                        System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .filter(Files::exists)
                .map(entry -> Disk.unchecked(entry::toRealPath))
                .filter(entry -> !entry.equals(reference) && !entry.equals(testkit))
                .toList();
        return new Toolchain(reference, testkit, libraries, notes);
    }

    /** The folder that holds the command's own jar or class folder. */
    public static Path home() {
        return Objects.requireNonNull(entryWith("poolkatas/coach/Coach.class").getParent());
    }

    /** What a kata's {@code src/main} is compiled against. */
    public List<Path> mainClassPath() {
        return List.of(reference, entryWith("org/jspecify/annotations/Nullable.class"));
    }

    public static URLClassLoader loader(List<Path> classPath, ClassLoader parent) {
        URL[] urls = classPath.stream()
                .map(entry -> Disk.unchecked(entry.toUri()::toURL))
                .toArray(URL[]::new);
        return new URLClassLoader(urls, parent);
    }

    private static Path entryWith(String resource) {
        URL url = Objects.requireNonNull(Toolchain.class.getClassLoader().getResource(resource), resource);
        return Disk.unchecked(() -> {
            String text = url.toString();
            String entry = url.openConnection() instanceof JarURLConnection jar
                    ? jar.getJarFileURL().toString()
                    : text.substring(0, text.length() - resource.length());
            return Path.of(URI.create(entry)).toRealPath();
        });
    }
}
