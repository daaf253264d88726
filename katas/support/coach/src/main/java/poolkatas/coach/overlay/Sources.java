package poolkatas.coach.overlay;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import poolkatas.coach.build.Disk;
import poolkatas.course.Kata;
import poolkatas.course.Mistake;

/** Where an overlay's sources can come from. {@link Submission} is one more. */
public final class Sources {

    private Sources() {}

    /** All that is in the kata's {@code src/main/java}, which is what Maven would compile. */
    public static List<Source> learner(Kata kata) {
        return under(kata.learnerSources());
    }

    /** The kata's sources in a {@link Submission}, or the learner's if no folder is given. */
    public static List<Source> learnerOrSubmitted(Kata kata, @Nullable Path folder) {
        return folder == null ? learner(kata) : new Submission(folder).sources(kata);
    }

    /** The reference's files for the kata's own classes and their helpers. */
    public static List<Source> reference(Kata kata) {
        return kata.referencePaths().stream()
                .map(path -> read(path, kata.course().referenceSource(path)))
                .toList();
    }

    /**
     * The reference's files for the kata's own classes, with the mistake made in them.
     *
     * @throws IllegalArgumentException if the patch no longer applies
     */
    public static List<Source> mistake(Kata kata, Mistake mistake) {
        Map<String, String> texts = Source.textsByPath(reference(kata));
        texts.putAll(mistake.applyTo(kata.course()));
        return texts.entrySet().stream()
                .map(entry -> Source.of(entry.getKey(), entry.getValue()))
                .toList();
    }

    /** Every Java file under a source root. */
    public static List<Source> under(Path root) {
        return Disk.filesUnder(root).stream()
                .filter(Source::isJava)
                .map(file -> read(root.relativize(file).toString().replace(File.separatorChar, '/'), file))
                .toList();
    }

    private static Source read(String path, Path file) {
        return new Source(path, file.toString(), Disk.read(file));
    }
}
