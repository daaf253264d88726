package poolkatas.coach.lesson;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.math.NumberUtils;
import poolkatas.coach.build.Disk;
import poolkatas.course.Kata;

/** Gives a lesson's hints one at a time, and remembers how many have been seen. */
public record Hints(Kata kata) {

    /** The next hint or, after the last, all of them again. */
    public String next() {
        List<String> hints = Lesson.of(kata).hints();
        int seen = Files.exists(file()) ? Math.max(0, NumberUtils.toInt(Disk.read(file()))) : 0;
        if (seen >= hints.size()) {
            return String.join("\n\n", hints) + "\n\nThere are no more hints. To see the reference: ./kata diff "
                    + kata.number();
        }
        Disk.write(file(), String.valueOf(seen + 1));
        return hints.get(seen) + "\n\n(" + kata.id() + ", hint " + (seen + 1) + " of " + hints.size() + ")";
    }

    public void forget() {
        Disk.delete(file());
    }

    private Path file() {
        return kata.course().root().resolve(".kata/hints").resolve(kata.id());
    }
}
