package poolkatas.shape;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import poolkatas.course.Course;

/** The project's files. */
final class Tree {

    static final Course COURSE = Course.containing(Path.of("")).orElseThrow();

    private Tree() {}

    /** What the folder holds, sorted; its path is given from the root. */
    static List<Path> in(String folder) {
        try (Stream<Path> children = Files.list(COURSE.root().resolve(folder))) {
            return children.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
