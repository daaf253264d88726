package poolkatas.coach.verdict;

import java.util.List;
import poolkatas.coach.overlay.Source;
import poolkatas.course.Kata;
import poolkatas.course.Origin;

/** Sources to put in front of the reference, and where that should leave the kata's own classes coming from. */
public record Answer(Kata kata, List<Source> sources, Origin origin) {

    /** Sources that must hold all of the kata's classes. */
    public static Answer of(Kata kata, List<Source> sources) {
        return new Answer(kata, sources, Origin.LEARNER);
    }

    public static Answer reference(Kata kata) {
        return new Answer(kata, List.of(), Origin.REFERENCE);
    }
}
