package poolkatas.coach.overlay;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * One Java file, as it was when it was read.
 *
 * @param path where it belongs under a source root, such as {@code poolkatas/pool/Admission.java}
 * @param location what messages call it: where it really is
 */
public record Source(String path, String location, String text) {

    /** A source that was made in memory. */
    public static Source of(String path, String text) {
        return new Source(path, path, text);
    }

    /** Editors and macOS leave hidden files, such as {@code ._Admission.java}, that are not Java. */
    public static boolean isJava(Path file) {
        String name = file.getFileName().toString();
        return name.endsWith(".java") && !name.startsWith(".");
    }

    public static Map<String, String> textsByPath(List<Source> sources) {
        Map<String, String> texts = new TreeMap<>();
        sources.forEach(source -> texts.put(source.path(), source.text()));
        return texts;
    }
}
