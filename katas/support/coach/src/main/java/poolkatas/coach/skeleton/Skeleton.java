package poolkatas.coach.skeleton;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import poolkatas.coach.build.Disk;
import poolkatas.coach.build.SetupException;
import poolkatas.coach.overlay.Source;
import poolkatas.coach.overlay.Sources;
import poolkatas.course.Kata;

/** The files that a learner starts a kata from. */
public record Skeleton(Kata kata, List<Source> sources) {

    /** How the message of every unwritten method begins. */
    public static final String TODO = "TODO: write ";

    /** Generates the skeleton from the reference as it is now. */
    public static Skeleton of(Kata kata) {
        Stripper stripper = new Stripper(kata.given(), kata.hidden());
        List<Source> sources = Sources.reference(kata).stream()
                .filter(source -> kata.sourcePaths().contains(source.path()))
                .map(source -> Source.of(source.path(), stripper.strip(source.path(), source.text())))
                .toList();
        if (!stripper.unseen().isEmpty()) {
            throw new SetupException(
                    "The kata.properties of " + kata.id() + " gives what the reference lacks: " + stripper.unseen());
        }
        return new Skeleton(kata, sources);
    }

    /** Whether the learner's folder holds this skeleton and no other source. */
    public boolean isInPlace() {
        return Source.textsByPath(Sources.learner(kata)).equals(Source.textsByPath(sources));
    }

    /** Puts the skeleton in the learner's folder. Returns where the folder's old contents went, if it had any. */
    public Optional<Path> install() {
        Path folder = kata.learnerSources();
        Optional<Path> backup = Files.exists(folder) ? Optional.of(newBackupFolder()) : Optional.empty();
        backup.ifPresent(copy -> Disk.copyFolder(folder, copy));
        writeTo(folder);
        return backup;
    }

    /** Makes the skeleton the only sources under a source root. */
    public void writeTo(Path folder) {
        Disk.filesUnder(folder).stream().filter(Source::isJava).forEach(Disk::delete);
        sources.forEach(source -> Disk.write(folder.resolve(source.path()), source.text()));
    }

    // Not under target, which "mvn clean" removes.
    private Path newBackupFolder() {
        Path backups = kata.course().root().resolve(".kata/backups").resolve(kata.id());
        String now =
                LocalDateTime.now(ZoneId.systemDefault()).format(DateTimeFormatter.ofPattern("yyyy-MM-dd_HH-mm-ss"));
        Path folder = backups.resolve(now);
        for (int copy = 2; Files.exists(folder); copy++) {
            folder = backups.resolve(now + "_" + copy);
        }
        return folder;
    }
}
