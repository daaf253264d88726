package poolkatas.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static poolkatas.coach.SampleCourse.counter;

import org.junit.jupiter.api.Test;
import poolkatas.coach.SampleCourse.Run;

class ReplayTest extends OnSampleCourse {

    private static final String RACE_TEST = """
            package poolkatas.katas.counter;
            import poolkatas.testkit.race.*;
            class CounterRaceTest {
                @RaceTest
                void twoAtOnce(Race race) {
                    var counter = new poolkatas.pool.Counter();
                    race.actor("first", counter::next);
                    race.actor("second", counter::next);
                    race.run();
                }
            }
            """;

    @Test
    void aReportedRaceReplaysUntilItIsMended() {
        sample.write("katas/01-counter/src/test/java/poolkatas/katas/counter/CounterRaceTest.java", RACE_TEST);
        sample.save("1", counter("System.out.println(\"my own note\"); return ++count;"));
        String id = sample.run("check", "1").out().replaceAll("(?s).*kata replay 01 (\\S+).*", "$1");

        Run racy = sample.run("replay", "01", id);
        assertThat(racy.exitCode()).isEqualTo(ExitCode.FAILED);
        assertThat(racy.out()).contains("my own note", "Counter.java:5", "++count;", "Data race on Counter.count");

        sample.save("1", counter("synchronized (this) { return ++count; }"));
        Run mended = sample.run("replay", "01", id);
        assertThat(mended.exitCode()).isEqualTo(ExitCode.PASSED);
        assertThat(mended.out()).contains("passes now", "No race in");
    }

    @Test
    void anIdThatNamesNoRaceIsWrongUsage() {
        Run malformed = sample.run("replay", "01", "3f9a");
        assertThat(malformed.exitCode()).isEqualTo(ExitCode.USAGE);
        assertThat(malformed.err()).contains("not the id of a race");

        Run unknown = sample.run("replay", "01", "3f9a-0");
        assertThat(unknown.exitCode()).isEqualTo(ExitCode.USAGE);
        assertThat(unknown.out()).contains("No test of this kata has the race 3f9a-0");
    }
}
