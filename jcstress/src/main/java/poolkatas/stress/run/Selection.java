package poolkatas.stress.run;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import poolkatas.course.Course;

/**
 * Which tests a run is about. An empty list or a null narrows nothing.
 *
 * @param katas ids of katas
 * @param names pieces of test names
 * @param mistake keeps the tests whose twin it is or, if there is none, all those of the katas that have it
 */
record Selection(
        Course course,
        List<String> katas,
        List<String> names,
        @Nullable String mistake) {

    /**
     * Never returns an empty list, since a run of no tests would pass.
     *
     * @throws IllegalArgumentException saying what there is to choose from
     */
    List<StressTest> from(List<StressTest> all) {
        List<StressTest> ofKatas = narrow(
                all,
                test -> katas.isEmpty() || katas.contains(test.kata()),
                StressTest::kata,
                "There are no stress tests for " + String.join(", ", katas) + ". These katas have some:");
        List<StressTest> named = narrow(
                ofKatas,
                test -> names.isEmpty() || names.stream().anyMatch(test.name()::contains),
                StressTest::name,
                "No test's name holds " + String.join(" or ", names) + ". The tests are:");
        String id = mistake;
        if (id == null) {
            return named;
        }
        List<StressTest> ofTwin =
                named.stream().filter(test -> test.twin().mistake().equals(id)).toList();
        return !ofTwin.isEmpty()
                ? ofTwin
                : narrow(
                        named,
                        test -> test.mistakeIn(course, id).isPresent(),
                        test -> test.twin().mistake(),
                        "There is no mistake " + id + " to run these tests on. Their twins are:");
    }

    private static List<StressTest> narrow(
            List<StressTest> tests, Predicate<StressTest> keep, Function<StressTest, String> choice, String complaint) {
        List<StressTest> kept = tests.stream().filter(keep).toList();
        if (kept.isEmpty()) {
            throw new IllegalArgumentException(
                    tests.stream().map(choice).distinct().collect(Collectors.joining("\n  ", complaint + "\n  ", "")));
        }
        return kept;
    }
}
