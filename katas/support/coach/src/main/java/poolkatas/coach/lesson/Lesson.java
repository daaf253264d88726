package poolkatas.coach.lesson;

import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import poolkatas.coach.build.Disk;
import poolkatas.course.Kata;

/** What the command takes from a kata's README.md. */
public record Lesson(String text) {

    private static final Pattern HINT =
            Pattern.compile("<details>\\s*<summary>(Hint.*?)</summary>(.*?)</details>", Pattern.DOTALL);

    public static Lesson of(Kata kata) {
        return new Lesson(Files.exists(kata.lesson()) ? Disk.read(kata.lesson()) : "");
    }

    public String title() {
        return text.lines().findFirst().orElse("").replaceFirst("^# \\d+\\W*", "");
    }

    public List<String> hints() {
        return HINT.matcher(text)
                .results()
                .map(hint -> hint.group(1).strip() + "\n\n" + hint.group(2).strip())
                .toList();
    }
}
