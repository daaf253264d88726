package poolkatas.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static poolkatas.coach.SampleCourse.RIGHT_COUNTER;
import static poolkatas.coach.SampleCourse.RIGHT_EVENS;
import static poolkatas.coach.SampleCourse.counter;
import static poolkatas.coach.SampleCourse.evens;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import poolkatas.coach.SampleCourse.Run;
import poolkatas.coach.build.Disk;

class CheckTest extends OnSampleCourse {

    @Test
    void aSkeletonFailsAndNamesTheMethodToWrite() {
        Run run = sample.run("check", "1");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out())
                .contains("Red is expected", "Counter.next", "0 of 3 tests passed, 3 to go")
                .contains(sample.root.relativize(sample.learnerFile("1")) + ":8")
                .doesNotContain("\033");
    }

    @Test
    void showsOnlyTheFirstFailureWithWhatItPrinted() {
        sample.save(
                "1",
                counter("System.out.println(\"count is \" + count); return count++ == 0 ? 1 : 7;")
                        .replace("count = 0", ""));

        assertThat(sample.run("check", "counter").out())
                .containsSubsequence("ok  startsAtOne", "FAILED  goesUp", "the second number", "count is 1", "2 to go")
                .doesNotContain("resets");
        assertThat(sample.run("check", "counter", "--keep-going").out()).contains("FAILED  resets");
    }

    @Test
    void aPassPointsToTheDebriefTheDiffAndTheNextKata() {
        sample.save("1", "\uFEFF// 计数器\r\n" + RIGHT_COUNTER.replace("\n", "\r\n"));

        Run run = sample.runIn(sample.kata("1").folder(), "check");

        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).containsSubsequence("PASSED  3 of 3", "debrief", "./kata diff 01", "02-evens");
    }

    @Test
    void aCompileErrorShowsJavacsMessageAndSparesTheReference() {
        sample.save("1", counter("return count"));

        Run run = sample.run("check", "1");

        assertThat(run.exitCode()).isEqualTo(3);
        assertThat(run.out()).contains("Counter.java:5: error: ';' expected", "return count");
        assertThat(sample.run("check", "1", "--solution").exitCode()).isZero();
    }

    @Test
    void aRenamedClassNeverPassesOnTheReference() {
        sample.save("2", RIGHT_EVENS.replace("public class Evens", "class Odds"));

        Run run = sample.run("check", "2");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).contains("poolkatas.pool.Evens was not found");
    }

    @Test
    void aChangedSignatureGetsTheVerdictThatMavenWouldGive() {
        sample.save("2", RIGHT_EVENS.replace("next()", "next() throws Exception"));
        assertThat(sample.run("check", "2").exitCode())
                .as("the tests do not compile against it")
                .isEqualTo(3);

        sample.save("2", RIGHT_EVENS.replace("int next()", "Integer next()"));
        assertThat(sample.run("check", "2").exitCode())
                .as("the tests compile against it")
                .isZero();
    }

    @Test
    void changedTestsAreCompiledAgain() {
        sample.save("2", RIGHT_EVENS);
        assertThat(sample.run("check", "2").exitCode()).isZero();

        Path test = sample.kata("2").folder().resolve("src/test/java/poolkatas/katas/evens/EvensTest.java");
        Disk.write(test, Disk.read(test).replace("2 * call", "20 * call"));

        assertThat(sample.run("list").out()).containsPattern("02-evens +failed");
    }

    @Test
    void borrowingIsReportedAndFailsOnlyWhenStrict() {
        sample.save("1", counter("return count = Math.incrementExact(count);"));

        Run lenient = sample.run("check", "1");
        Run strict = sample.run("check", "1", "--strict", "--json");

        assertThat(lenient.exitCode()).isZero();
        assertThat(lenient.out()).contains("borrowed java.lang.Math#incrementExact");
        assertThat(strict.exitCode()).isEqualTo(1);
        assertThat(strict.out()).contains("\"verdict\":\"borrowed\",\"ok\":false");
    }

    @Test
    void togetherFindsPartsThatWorkOnlyWithTheReference() {
        assertThat(sample.run("check", "--together").err()).contains("No part of the pool is finished");
        sample.save("1", counter("return Math.min(++count, 2);"));
        sample.save("2", evens("return 2 * counter.next();").replace("int last;", "Counter counter = new Counter();"));

        Run run = sample.run("check", "--together");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).containsSubsequence("Together: 01-counter, 02-evens", "FAILED  countsInTwos");
    }

    @Test
    void gradesEachKataOfASubmissionByItself() {
        sample.write("ann/x/Counter.java", counter("return 1 / count;"));
        sample.write("ann/Evens.java", RIGHT_EVENS);
        sample.write("ann/Notes.java", "not Java at all");

        Run run = sample.run("check", "--all", "--from", "ann", "--json");

        assertThat(run.exitCode()).isEqualTo(1);
        JsonObject counter = run.json().getAsJsonArray().get(0).getAsJsonObject();
        JsonObject failure = counter.getAsJsonArray("failures").get(0).getAsJsonObject();
        assertThat(counter.get("testsRemaining").getAsInt()).isEqualTo(3);
        assertThat(failure.get("test").getAsString()).isEqualTo("CounterTest#startsAtOne");
        assertThat(failure.get("file").getAsString())
                .isEqualTo(sample.root.resolve("ann/x/Counter.java").toString());
        assertThat(failure.get("line").getAsInt()).isEqualTo(5);
        assertThat(run.json().getAsJsonArray().get(1).toString()).contains("\"verdict\":\"passed\",\"ok\":true");
        assertThat(sample.root.resolve(".kata/progress"))
                .as("the learner's own progress")
                .doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "check 1 --from katas/02-evens, has none of the classes of 01-counter",
        "check --from solutions/core/pom.xml, none of the classes of any kata",
        "check 1 --from nowhere, There is no folder",
        "check 1 --all, not both",
        "check 1 --solution --from katas, cannot go with",
        "check countr, 01-counter",
        "check --frmo x, --from"
    })
    void wrongUsageEndsWithTwoAndSaysWhy(String args, String message) {
        Run run = sample.run(args.split(" "));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }
}
