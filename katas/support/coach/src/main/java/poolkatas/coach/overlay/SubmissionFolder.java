package poolkatas.coach.overlay;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import poolkatas.coach.build.Disk;
import poolkatas.coach.build.SetupException;

/** Walks a submission, which may be one file, a few loose ones, or a whole copy of the course. */
public final class SubmissionFolder extends SimpleFileVisitor<Path> {

    private static final int MOST_FILES = 2_000;
    private static final int MOST_BYTES = 1 << 20;

    private final Path root;
    private final List<Path> found = new ArrayList<>();

    private SubmissionFolder(Path root) {
        this.root = root;
    }

    /** The Java files that may be part of an answer, sorted. */
    public static List<Path> javaFiles(Path root) {
        if (!Files.exists(root)) {
            throw new SetupException("There is no folder " + root);
        }
        SubmissionFolder walk = new SubmissionFolder(root);
        Disk.unchecked(() -> Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, walk));
        return walk.found.stream().sorted().toList();
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        return folder.equals(root) || mayHoldAnswers(folder) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
    }

    // A copy of the course brings the reference and the backups along, and neither is the learner's answer.
    private static boolean mayHoldAnswers(Path folder) {
        String name = folder.getFileName().toString();
        boolean isReference = name.equals("solutions") && Files.exists(folder.resolve("core/pom.xml"));
        boolean isSupport = name.equals("support") && Files.exists(folder.resolve("coach/pom.xml"));
        boolean isBuilt = name.equals("target") && Files.exists(folder.resolveSibling("pom.xml"));
        return !name.startsWith(".") && !isReference && !isSupport && !isBuilt;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        Path lowerCase = Path.of(file.getFileName().toString().toLowerCase(Locale.ROOT));
        if (attributes.isRegularFile() && Source.isJava(lowerCase)) {
            if (attributes.size() > MOST_BYTES) {
                throw new SetupException(file + " is larger than 1 MB, the limit for a source file.");
            }
            found.add(file);
            if (found.size() > MOST_FILES) {
                throw new SetupException(root + " holds more than " + MOST_FILES + " Java files. Name one submission.");
            }
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException problem) throws IOException {
        if (problem instanceof FileSystemLoopException || problem instanceof NoSuchFileException) {
            return FileVisitResult.CONTINUE;
        }
        throw problem;
    }
}
