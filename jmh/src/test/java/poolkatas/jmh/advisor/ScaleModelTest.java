package poolkatas.jmh.advisor;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import poolkatas.jmh.work.JobSpec;
import poolkatas.sizing.TaskProfile;

class ScaleModelTest {

    private static final JobSpec SIMULATED = new JobSpec(60_000, 3_000_000, JobSpec.NONE, JobSpec.NONE);

    @ParameterizedTest(name = "{0} us + {1} ms runs {2} times faster")
    @CsvSource({"2000, 18, 1", "20000, 70, 1", "300000, 0, 6", "50000, 3000, 50", "1, 3000, 6"})
    void speedsUpOnlyAsFarAsTheRatioSurvives(long computeMicros, long waitMillis, long speedUp) {
        TaskProfile task = new TaskProfile(Duration.ofNanos(computeMicros * 1000), Duration.ofMillis(waitMillis));

        assertThat(ScaleModel.of(SIMULATED, task).speedUp()).isEqualTo(speedUp);
    }

    @Test
    void dividesComputingAndWaitingAlike() {
        ScaleModel model = ScaleModel.of(SIMULATED, new TaskProfile(Duration.ofMillis(50), Duration.ofSeconds(3)));

        assertThat(model.job()).isEqualTo(new JobSpec(1200, 60_000, JobSpec.NONE, JobSpec.NONE));
        assertThat(model.task()).isEqualTo(new TaskProfile(Duration.ofMillis(1), Duration.ofMillis(60)));
    }

    @Test
    void leavesTheUsersOwnClassAlone() {
        JobSpec own = JobSpec.ofClass("Job", "out");
        TaskProfile slow = new TaskProfile(Duration.ofMillis(50), Duration.ofSeconds(3));

        assertThat(ScaleModel.of(own, slow)).isEqualTo(new ScaleModel(own, slow, 1));
    }
}
