package poolkatas.coach.lesson;

import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;
import poolkatas.coach.build.SetupException;
import poolkatas.course.Course;
import poolkatas.course.Kata;

/** Turns what the user typed into a kata. */
public final class KataNames {

    private static final int MOST_TYPOS = 3;

    private KataNames() {}

    /** Takes a number, a name, an id, or the kata's folder as the shell completes it. */
    public static Kata find(Course course, String typed) {
        String name =
                typed.replaceAll("[/\\\\]+$", "").replaceAll(".*[/\\\\]", "").toLowerCase(Locale.ROOT);
        return course.find(name).orElseThrow(() -> unknown(course, typed, name));
    }

    private static SetupException unknown(Course course, String typed, String name) {
        List<Kata> katas = course.katas();
        List<Kata> near = katas.stream().filter(kata -> isNear(kata, name)).toList();
        List<String> ids =
                (near.isEmpty() ? katas : near).stream().map(Kata::id).toList();
        return new SetupException("There is no kata '%s'. %s%n  %s"
                .formatted(typed, near.isEmpty() ? "The katas are:" : "Did you mean:", String.join("\n  ", ids)));
    }

    private static boolean isNear(Kata kata, String name) {
        LevenshteinDistance distance = new LevenshteinDistance(MOST_TYPOS);
        return kata.id().contains(name)
                || name.startsWith(kata.number())
                || distance.apply(name, kata.name()) >= 0
                || distance.apply(name, kata.id()) >= 0;
    }
}
