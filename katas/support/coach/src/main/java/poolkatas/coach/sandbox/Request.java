package poolkatas.coach.sandbox;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import poolkatas.course.Origin;

/**
 * One run of a kata's tests.
 *
 * @param classes the kata's classes, which must come from {@code origin}
 * @param tests the folder of the test classes
 * @param classPath the overlay, then all else that is loaded afresh for the run
 * @param timeLimit how long an ordinary test may take
 */
public record Request(
        List<String> classes,
        Origin origin,
        Selection selection,
        Duration timeLimit,
        Path tests,
        List<Path> classPath) {

    Path overlay() {
        return classPath.getFirst();
    }

    String[] toFields() {
        Stream<Object> fixed = Stream.of(
                String.join(",", classes),
                origin,
                selection.test(),
                selection.tags(),
                selection.keepGoing(),
                timeLimit.toSeconds(),
                tests);
        return Stream.concat(fixed, classPath.stream()).map(Object::toString).toArray(String[]::new);
    }

    static Request fromFields(List<String> fields) {
        return new Request(
                List.of(fields.get(0).split(",", -1)),
                Origin.valueOf(fields.get(1)),
                new Selection(fields.get(2), fields.get(3), Boolean.parseBoolean(fields.get(4))),
                Duration.ofSeconds(Long.parseLong(fields.get(5))),
                Path.of(fields.get(6)),
                fields.stream().skip(7).map(Path::of).toList());
    }
}
