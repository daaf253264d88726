package poolkatas.coach.build;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;

/** Short names for the state of some inputs. What was made under another name is stale. */
public final class Fingerprint {

    private Fingerprint() {}

    /** Changes when a file under one of the paths is added, removed or saved, and when the JDK changes. */
    public static String ofFiles(List<Path> paths) {
        StringBuilder state = new StringBuilder(Runtime.version().toString());
        for (Path path : paths) {
            for (Path file : Disk.filesUnder(path)) {
                state.append('\n').append(file).append(' ').append(file.toFile().length());
                state.append(' ').append(file.toFile().lastModified());
            }
        }
        return ofText(state.toString());
    }

    public static String ofText(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).toString();
    }
}
