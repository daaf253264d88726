package poolkatas.coach.overlay;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import poolkatas.coach.build.SetupException;
import poolkatas.course.Kata;

/**
 * The Java files under a folder, in any layout. Each kata gets its own classes and the helpers that they use, so a
 * broken file costs only the katas that need it.
 */
public final class Submission {

    private final Path folder;
    private final List<SubmittedFile> files;

    public Submission(Path folder) {
        this.folder = folder;
        this.files = SubmissionFolder.javaFiles(folder).stream()
                .map(SubmittedFile::read)
                .toList();
    }

    /** Whether any of the kata's classes is here. */
    public boolean answers(Kata kata) {
        return kata.classes().stream().anyMatch(name -> !filesFor(name).isEmpty());
    }

    /**
     * The kata's classes, and the helpers that they use.
     *
     * @throws SetupException if none of the classes is here, or one is here in two versions
     */
    public List<Source> sources(Kata kata) {
        if (!answers(kata)) {
            throw new SetupException(absence(kata));
        }
        List<SubmittedFile> chosen = new ArrayList<>();
        for (String name : kata.classes()) {
            onlyVersion(name).filter(file -> !chosen.contains(file)).ifPresent(chosen::add);
        }
        // The reference stands in for the other katas' classes, as it does for a learner.
        Set<String> notHelpers = kata.course().katas().stream()
                .flatMap(any -> any.classes().stream())
                .collect(Collectors.toSet());
        for (int i = 0; i < chosen.size(); i++) {
            SubmittedFile user = chosen.get(i);
            for (String name : new TreeSet<>(user.mentions())) {
                if (!notHelpers.contains(name) && declaring(chosen, name).isEmpty()) {
                    declaring(files, name).stream().min(nearestTo(user)).ifPresent(chosen::add);
                }
            }
        }
        return chosen.stream().map(SubmittedFile::source).toList();
    }

    /** Every file, whichever kata it belongs to. */
    public List<Source> allSources() {
        return files.stream().map(SubmittedFile::source).toList();
    }

    private Optional<SubmittedFile> onlyVersion(String className) {
        List<SubmittedFile> versions = filesFor(className);
        if (versions.stream().map(file -> file.source().text()).distinct().count() > 1) {
            throw new SetupException("There is more than one version of " + className + ". Keep one of:"
                    + versions.stream().map(file -> "\n  " + file.file()).collect(Collectors.joining()));
        }
        return versions.stream().findFirst();
    }

    // A file may be too broken to declare anything. It is still an answer, and javac's message is its verdict.
    private List<SubmittedFile> filesFor(String className) {
        List<SubmittedFile> declaring = declaring(files, className);
        return declaring.isEmpty()
                ? files.stream()
                        .filter(file -> file.broken() && file.isNamedAfter(className))
                        .toList()
                : declaring;
    }

    private static List<SubmittedFile> declaring(List<SubmittedFile> files, String className) {
        return files.stream().filter(file -> file.classes().contains(className)).toList();
    }

    // Two katas may each have a helper called Node.
    private static Comparator<SubmittedFile> nearestTo(SubmittedFile user) {
        return Comparator.comparingInt(
                helper -> user.file().relativize(helper.file()).getNameCount());
    }

    private String absence(Kata kata) {
        String lookalikes = files.stream()
                .filter(file -> kata.classes().stream().anyMatch(file::isNamedAfter))
                .map(file ->
                        "\n" + file.file() + " declares " + (file.classes().isEmpty() ? "no class" : file.classes())
                                + ". Check its package line and its class name.")
                .collect(Collectors.joining());
        return folder + " has none of the classes of " + kata.id() + ": " + String.join(", ", kata.classes())
                + lookalikes;
    }
}
