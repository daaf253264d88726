package poolkatas.jmh.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import poolkatas.jmh.Figures;
import poolkatas.jmh.benchmarks.WorkloadLatencyBenchmark;
import poolkatas.jmh.measure.Figure;
import poolkatas.jmh.measure.Measurement;
import poolkatas.jmh.measure.Trial;
import poolkatas.jmh.report.Chart;
import poolkatas.jmh.report.Section;
import poolkatas.jmh.work.Workload;
import poolkatas.sizing.Sizing;
import poolkatas.sizing.TaskProfile;

/** On a made-up machine of 4 cores that obeys the formula. */
class SizingExperimentTest {

    private static final int CORES = 4;

    private final List<Trial> trials = new ArrayList<>();

    @Test
    void saysWhatShareOfTheBestEachGuessReaches() throws InterruptedException {
        Section ioBound = run().get(Workload.IO_BOUND.ordinal());

        assertThat(ioBound.conclusions())
                .startsWith(
                        "The best throughput is 4,000 tasks/s. The smallest size measured that ties with it is 40.",
                        "The guesses: N (4) reaches 10%; N+1 (5) reaches 13%; 0.75 x 2N (6) reaches 15%;"
                                + " 2N (8) reaches 20%; formula (40) ties, at 100%.");
        assertThat(ioBound.charts().get(0).marks())
                .contains(new Chart.Mark(8, "2N: 20%"), new Chart.Mark(40, "formula, best: 100%"));
    }

    @Test
    void theBestIsTheFewestThreadsThatTie() throws InterruptedException {
        List<Section> sections = run();

        assertThat(sections.getLast().tables().get(0).rows())
                .contains(
                        List.of("CPU-bound", "4 threads", "100%", "100%", "100%", "100%", "100%"),
                        List.of("IO-bound behind 8 connections", "9 threads", "45%", "56%", "68%", "90%", "100%"));
    }

    @Test
    void measuresLatencyOnlyForSizesThatKeepUp() throws InterruptedException {
        run();

        assertThat(trials)
                .filteredOn(trial -> trial.benchmark() == WorkloadLatencyBenchmark.class)
                .filteredOn(trial -> trial.params().get("workload").equals("IO_BOUND"))
                .extracting(trial ->
                        trial.params().get("threads") + " at " + trial.params().get("rate"))
                .containsExactly("0 at 2800", "32 at 2800", "40 at 2800", "80 at 2800");
    }

    @Test
    void virtualThreadsAreComparedButAreNeverTheBestSize() throws InterruptedException {
        Section cpuBound = run().get(Workload.CPU_BOUND.ordinal());

        assertThat(cpuBound.conclusions())
                .contains(
                        "The best throughput is 4,000 tasks/s. The smallest size measured that ties with it is 4.",
                        "A virtual thread for each task, 32 at once, ties, at 100%.");
    }

    private List<Section> run() throws InterruptedException {
        return new SizingExperiment(CORES, SizingExperimentTest::profile).run(this::measure);
    }

    private Measurement measure(Trial trial) {
        trials.add(trial);
        Workload workload = Workload.valueOf(trial.params().get("workload"));
        int size = Integer.parseInt(trial.params().get("threads"));
        double throughput = Sizing.throughput(
                profile(workload),
                size == 0 ? 1000 : size,
                CORES,
                workload.connections().orElse(1000));
        return Figures.exactly(figure -> figure == Figure.FINISHED ? throughput : 10);
    }

    private static TaskProfile profile(Workload workload) {
        return new TaskProfile(Duration.ofMillis(1), Duration.ofMillis(workload == Workload.CPU_BOUND ? 0 : 9));
    }
}
