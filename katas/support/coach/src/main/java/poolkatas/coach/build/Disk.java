package poolkatas.coach.build;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** File operations that can stand in a stream: they fail with {@link UncheckedIOException}. */
public final class Disk {

    /** Work on files that yields a value. */
    public interface Work<T> {
        T get() throws IOException;
    }

    private Disk() {}

    public static <T> T unchecked(Work<T> work) {
        try {
            return work.get();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads UTF-8, without its byte order mark and with Unix line ends. A comment in another encoding does no harm. */
    public static String read(Path file) {
        String text = new String(unchecked(() -> Files.readAllBytes(file)), StandardCharsets.UTF_8);
        return (text.startsWith("\uFEFF") ? text.substring(1) : text).replace("\r\n", "\n");
    }

    public static void write(Path file, String text) {
        unchecked(() -> {
            FileUtils.createParentDirectories(file.toFile());
            return Files.writeString(file, text);
        });
    }

    /** The files in a folder and its subfolders, sorted. A file yields itself, and a missing path nothing. */
    public static List<Path> filesUnder(Path path) {
        if (!Files.exists(path)) {
            return List.of();
        }
        return unchecked(() -> {
            try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
                return files.filter(Files::isRegularFile).sorted().toList();
            }
        });
    }

    public static void copyFolder(Path from, Path to) {
        unchecked(() -> {
            FileUtils.copyDirectory(from.toFile(), to.toFile());
            return to;
        });
    }

    /** What a folder holds, sorted. */
    public static List<Path> children(Path folder) {
        return unchecked(() -> {
            try (Stream<Path> children = Files.list(folder)) {
                return children.sorted().toList();
            }
        });
    }

    /** Deletes the older versions of something: those beside it whose names start with the prefix. */
    public static void deleteOthers(Path kept, String prefix) {
        children(kept.resolveSibling("")).stream()
                .filter(other ->
                        !other.equals(kept) && other.getFileName().toString().startsWith(prefix))
                .forEach(Disk::delete);
    }

    /** Deletes a file or a folder as far as it can: Windows refuses while another process has it open. */
    public static void delete(Path path) {
        FileUtils.deleteQuietly(path.toFile());
    }
}
