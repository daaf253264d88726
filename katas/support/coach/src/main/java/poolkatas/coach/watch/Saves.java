package poolkatas.coach.watch;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import poolkatas.coach.build.Disk;

/**
 * Notices saves by reading the files again and again. The operating system's notices do not cross into WSL or a network
 * folder, and time stamps there may be coarse, but a kata's few files cost next to nothing to read.
 */
final class Saves {

    private record FileState(Path file, long modified, String text) {}

    private final Supplier<List<Path>> files;
    private List<FileState> reported = List.of();
    private List<FileState> last = List.of();

    Saves(Supplier<List<Path>> files) {
        this.files = files;
        look();
        reported = last;
    }

    /** True once for each change, when two looks in a row agree: an editor may save in several steps. */
    boolean poll() {
        List<FileState> before = last;
        boolean saved = look() && last.equals(before) && !last.equals(reported);
        if (saved) {
            reported = last;
        }
        return saved;
    }

    private boolean look() {
        try {
            last = files.get().stream()
                    .map(file -> new FileState(file, file.toFile().lastModified(), Disk.read(file)))
                    .toList();
            return true;
        } catch (UncheckedIOException midSave) {
            return false;
        }
    }
}
