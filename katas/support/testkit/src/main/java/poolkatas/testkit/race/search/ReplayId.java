package poolkatas.testkit.race.search;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import poolkatas.testkit.race.runtime.Schedule;
import poolkatas.testkit.race.runtime.Schedule.Choice;

/**
 * A test and a schedule in one word, such as {@code 3f9a-4-2x7x1}: a hash of the test's name, the order, then each
 * choice.
 */
public record ReplayId(String testHash, Schedule schedule) {

    /** The system property that names a race to replay. */
    public static final String PROPERTY = "kata.replay";

    private static final Pattern FORM = Pattern.compile("[0-9a-f]{4}-\\d{1,6}(-\\d{1,6}x\\d{1,6}x\\d{1,6}){0,9}");

    static ReplayId of(String test, Schedule schedule) {
        return new ReplayId(hash(test), schedule);
    }

    /** The race that the system property {@code kata.replay} names. */
    public static Optional<ReplayId> requested() {
        return Optional.of(System.getProperty(PROPERTY, ""))
                .filter(text -> !text.isEmpty())
                .map(ReplayId::parse);
    }

    public static ReplayId parse(String text) {
        if (!FORM.matcher(text).matches()) {
            throw new IllegalArgumentException(
                    "\"" + text + "\" is not the id of a race. Copy it from the end of the race's report.");
        }
        String[] parts = text.split("-", -1);
        List<Choice> choices =
                Arrays.stream(parts).skip(2).map(ReplayId::parseChoice).toList();
        return new ReplayId(parts[0], new Schedule(Integer.parseInt(parts[1]), choices));
    }

    private static Choice parseChoice(String text) {
        int[] numbers =
                Arrays.stream(text.split("x", -1)).mapToInt(Integer::parseInt).toArray();
        return new Choice(numbers[0], numbers[1], numbers[2]);
    }

    private static String hash(String test) {
        return "%04x".formatted(test.hashCode() & 0xffff);
    }

    public boolean belongsTo(String test) {
        return testHash.equals(hash(test));
    }

    @Override
    public String toString() {
        return schedule.choices().stream()
                .map(choice -> "-" + choice.strand() + "x" + choice.decision() + "x" + choice.answer())
                .collect(Collectors.joining("", testHash + "-" + schedule.order(), ""));
    }
}
