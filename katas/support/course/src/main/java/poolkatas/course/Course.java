package poolkatas.course;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The folder that holds {@code katas} and {@code solutions}. */
public record Course(Path root) {

    /** Finds the course that contains the given file or folder. */
    public static Optional<Course> containing(Path path) {
        for (Path folder = path.toAbsolutePath().normalize(); folder != null; folder = folder.getParent()) {
            if (Files.isRegularFile(folder.resolve("katas/pom.xml"))
                    && Files.isDirectory(folder.resolve("solutions"))) {
                return Optional.of(new Course(folder));
            }
        }
        return Optional.empty();
    }

    /** Every kata, in course order. */
    public List<Kata> katas() {
        return children(root.resolve("katas")).stream()
                .filter(folder -> Files.isRegularFile(folder.resolve(Kata.PROPERTIES)))
                .map(folder -> Kata.read(this, folder))
                .toList();
    }

    /** Finds a kata by its number ({@code 7}, {@code 07}), its name ({@code admission}) or both. */
    public Optional<Kata> find(String numberOrName) {
        return katas().stream().filter(kata -> kata.answersTo(numberOrName)).findFirst();
    }

    /** The reference's source file for a path such as {@code poolkatas/pool/Admission.java}. */
    public Path referenceSource(String sourcePath) {
        return children(root.resolve("solutions")).stream()
                .map(module -> module.resolve("src/main/java").resolve(sourcePath))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("The reference has no file " + sourcePath));
    }

    /** What a folder holds, sorted by name; nothing if there is no such folder. */
    static List<Path> children(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + file, e);
        }
    }
}
