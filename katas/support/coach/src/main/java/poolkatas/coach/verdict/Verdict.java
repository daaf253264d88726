package poolkatas.coach.verdict;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import poolkatas.coach.overlay.Source;
import poolkatas.coach.sandbox.Outcome;
import poolkatas.course.Kata;

/**
 * What a kata's tests made of some sources.
 *
 * @param problem why no test ran: javac's message, or what a submission lacks; otherwise empty
 * @param borrowed what the sources use of the kata's {@code borrowed} list
 */
public record Verdict(
        Kata kata, List<Source> sources, Status status, Outcome outcome, String problem, List<String> borrowed) {

    /** A line in one of the judged files. */
    public record Place(String file, int line) {}

    private static final Pattern FILE_AND_LINE = Pattern.compile("([\\p{L}\\d_$]+\\.java):(\\d{1,9})");

    public static Verdict missing(Kata kata, String problem) {
        return new Verdict(kata, List.of(), Status.MISSING, Outcome.NOT_RUN, problem, List.of());
    }

    public Verdict withBorrowed(List<String> names) {
        Status ifPassed = names.isEmpty() ? Status.PASSED : Status.BORROWED;
        return new Verdict(kata, sources, status.testsPass() ? ifPassed : status, outcome, problem, names);
    }

    public boolean passes(boolean strict) {
        return strict ? status == Status.PASSED : status.testsPass();
    }

    /** The first line of the judged files that a message names. */
    public Optional<Place> placeIn(String message) {
        Matcher named = FILE_AND_LINE.matcher(message);
        while (named.find()) {
            for (Source source : sources) {
                if (("/" + source.path()).endsWith("/" + named.group(1))) {
                    return Optional.of(new Place(source.location(), Integer.parseInt(named.group(2))));
                }
            }
        }
        return Optional.empty();
    }
}
