package poolkatas.stress.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.infra.StateCase;
import poolkatas.course.Course;

/** The rules that every stress test follows. */
class SuiteTest {

    private final Course course = Course.containing(Path.of("")).orElseThrow();
    private final List<StressTest> tests = StressTest.all();

    @Test
    void everyTwinIsAMistakeOfItsKata() {
        assertThat(tests)
                .isNotEmpty()
                .allSatisfy(
                        test -> assertThat(test.mistakeIn(course, test.twin().mistake()))
                                .as("%s, the twin of %s", test.twin().mistake(), test.name())
                                .isPresent());
    }

    @Test
    void everyTestFitsOnTwoCores() {
        assertThat(tests)
                .allSatisfy(test ->
                        assertThat(test.info().threads()).as(test.name()).isBetween(1, 2));
    }

    @Test
    void everyOutcomeIsExplained() {
        assertThat(tests).allSatisfy(test -> {
            StateCase anythingElse = test.info().unmatched();
            assertThat(test.info().description()).as(test.name()).endsWith(".");
            assertThat(test.info().cases())
                    .as(test.name())
                    .allMatch(outcome -> outcome.description().endsWith("."));
            assertThat(anythingElse.expect()).as(test.name()).isEqualTo(Expect.FORBIDDEN);
            assertThat(anythingElse.matchPattern())
                    .as("%s has an @Outcome with no id", test.name())
                    .isEmpty();
        });
    }

    // jcstress shows an outcome that is declared twice with a count of zero, however often it was seen.
    @Test
    void noOutcomeIsDeclaredTwice() {
        assertThat(tests)
                .allSatisfy(test -> assertThat(test.info().cases())
                        .as(test.name())
                        .extracting(StateCase::matchPattern)
                        .doesNotHaveDuplicates());
    }
}
