package poolkatas.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static poolkatas.coach.SampleCourse.RIGHT_COUNTER;
import static poolkatas.coach.SampleCourse.counter;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import poolkatas.coach.SampleCourse.Run;
import poolkatas.coach.build.Disk;

class AuditTest extends OnSampleCourse {

    private static final String MISTAKES = "solutions/mistakes/01-counter/";
    private static final String ALTERNATIVES = "solutions/alternatives/01-counter/";

    @Test
    void passesASoundKata() {
        mistake("stuck", "CounterTest#goesUp", "return ++count;", "return 1;");
        sample.write(ALTERNATIVES + "plus/Counter.java", counter("return count += 1;"));
        // The twin may borrow, and need not keep the promises that are only ours.
        sample.write(
                ALTERNATIVES + "jdk/Counter.java",
                counter("return count = Math.incrementExact(count);").replace("count = 0;", ""));

        Run run = sample.run("audit", "1", "--verbose", "--jobs", "1");

        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).contains("the second number", "What is remembered?", "5 passed, 0 failed");
    }

    @Test
    void failsEveryMistakeThatProvesNothing() {
        mistake("another-test", "CounterTest#startsAtOne", "return ++count;", "return 1;");
        mistake("misnamed", "CounterTest#goesUpp", "return ++count;", "return 1;");
        mistake("outdated", "CounterTest#goesUp", "return count++;", "return 1;");
        mistake("typo", "CounterTest#goesUp", "return ++count;", "return one;");
        mistake("unexplained", "CounterTest#goesUp", "return ++count;", "System.exit(1); return 1;");

        Run run = sample.run("audit", "--only", "mistakes", "--jobs", "2");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out())
                .containsSubsequence(
                        "another-test: it is not caught",
                        "misnamed: there is no test",
                        "outdated: it cannot be tried",
                        "typo: it does not compile",
                        "unexplained: the sandbox had to end",
                        "0 passed, 5 failed");
    }

    @Test
    void failsEveryAlternativeThatProvesNothing() {
        sample.write(ALTERNATIVES + "borrower/Counter.java", counter("return count = Math.incrementExact(count);"));
        sample.write(ALTERNATIVES + "elsewhere/Counter.java", RIGHT_COUNTER.replace("poolkatas.pool", "other"));
        sample.write(ALTERNATIVES + "wrong/Counter.java", counter("return 1;"));

        assertThat(sample.run("audit", "--only", "alternatives", "--jobs", "1").out())
                .containsSubsequence("it borrows", "it replaces no class", "it does not pass", "0 passed, 3 failed");
    }

    @Test
    void failsASkeletonThatGivesTheAnswerAway() {
        Path properties = sample.kata("1").folder().resolve("src/test/resources/kata.properties");
        Disk.write(properties, Disk.read(properties) + "given=Counter.count, Counter.next, Counter.reset");

        assertThat(sample.run("audit", "1", "--only", "skeletons").out()).contains("skeleton: it passes");
    }

    @Test
    void repeatsOneMistakeAndRefusesToAuditNothing() {
        mistake("stuck", "CounterTest#goesUp", "return ++count;", "return 1;");

        assertThat(sample.run("audit", "--mistake", "stuck", "--repeat", "3", "--jobs", "1")
                        .out())
                .contains("3 passed");
        assertThat(sample.run("audit", "--mistake", "stuk").exitCode()).isEqualTo(2);
        assertThat(sample.run("audit", "--only", "race-mistakes").exitCode()).isEqualTo(2);
    }

    private void mistake(String id, String test, String before, String after) {
        sample.write(MISTAKES + id + ".patch", """
                Mistake: It is wrong.
                Test: %s
                Nudge: What is remembered?

                --- poolkatas/pool/Counter.java
                @@
                -%s
                +%s
                """.formatted(test, before, after));
    }
}
