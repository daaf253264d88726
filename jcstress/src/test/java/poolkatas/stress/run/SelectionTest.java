package poolkatas.stress.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import poolkatas.course.Course;

class SelectionTest {

    private static final List<String> ANY = List.of();
    private static final List<String> ADMISSION = List.of("07-admission");

    @Test
    void aKataAndANameNarrowTogether() {
        assertThat(select(ADMISSION, List.of("AgainstShutdown"), null))
                .extracting(StressTest::name)
                .containsExactly("pool.SubmitAgainstShutdown");
    }

    @Test
    void aTwinSelectsItsOwnTests() {
        assertThat(select(ADMISSION, ANY, "unsynchronized-admission"))
                .extracting(StressTest::name)
                .containsExactly("pool.TwoSubmittersAgainstMax");
    }

    @Test
    void anyOtherMistakeSelectsAllOfItsKata() {
        assertThat(select(ANY, ANY, "status-overwritten")).isEqualTo(select(ADMISSION, ANY, null));
    }

    @Test
    void selectingNothingIsRefusedWithTheChoices() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> select(List.of("20-sizing"), ANY, null))
                .withMessageContainingAll("20-sizing", "07-admission");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> select(ADMISSION, List.of("Nothing"), null))
                .withMessageContainingAll("Nothing", "pool.SubmitAgainstShutdown");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> select(ADMISSION, ANY, "no-such-mistake"))
                .withMessageContainingAll("no-such-mistake", "shutdown-no-recheck");
    }

    private static List<StressTest> select(List<String> katas, List<String> names, String mistake) {
        Course course = Course.containing(Path.of("")).orElseThrow();
        return new Selection(course, katas, names, mistake).from(StressTest.all());
    }
}
