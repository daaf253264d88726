package poolkatas.stress.run;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.openjdk.jcstress.infra.TestInfo;
import org.openjdk.jcstress.infra.runners.TestList;
import poolkatas.course.Course;
import poolkatas.course.Kata;
import poolkatas.course.Mistake;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;

/** One jcstress test in this jar, with the kata that it judges. */
record StressTest(TestInfo info, Twin twin) {

    private static final String PACKAGE = "poolkatas.stress.";

    /** In course order. */
    static List<StressTest> all() {
        return TestList.tests().stream()
                .map(TestList::getInfo)
                .map(StressTest::of)
                .sorted(Comparator.comparing(StressTest::kata).thenComparing(StressTest::name))
                .toList();
    }

    private static StressTest of(TestInfo info) {
        try {
            // Not initialised, because that would start a fork's watchdog in this JVM.
            Class<?> type = Class.forName(info.binaryName(), false, StressTest.class.getClassLoader());
            if (!Sample.class.isAssignableFrom(type) || !type.isAnnotationPresent(Twin.class)) {
                throw new IllegalArgumentException(info.name() + " must extend Sample and name its @Twin.");
            }
            return new StressTest(info, type.getAnnotation(Twin.class));
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("The jar lists a test that it does not hold", e);
        }
    }

    /** Such as {@code pool.SubmitAgainstShutdown}. */
    String name() {
        return info.name().substring(PACKAGE.length());
    }

    @Override
    public String toString() {
        return name();
    }

    String kata() {
        return twin.kata();
    }

    Kata kataIn(Course course) {
        return course.find(kata())
                .orElseThrow(() -> new IllegalArgumentException(name() + " names " + kata() + ", which is no kata."));
    }

    /** Looks among the mistakes of this test's kata. */
    Optional<Mistake> mistakeIn(Course course, String id) {
        return kataIn(course).mistakes().stream()
                .filter(mistake -> mistake.id().equals(id))
                .findFirst();
    }
}
