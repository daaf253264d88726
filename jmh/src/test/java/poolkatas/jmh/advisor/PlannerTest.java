package poolkatas.jmh.advisor;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import poolkatas.jmh.Figures;
import poolkatas.jmh.advisor.PoolConfig.Policy;
import poolkatas.jmh.measure.Figure;
import poolkatas.sizing.TaskProfile;

/** For a task of 20 ms whose plateau is 1,000 tasks a second, at 20 threads. */
class PlannerTest {

    private static final TaskProfile TASK = new TaskProfile(ofMillis(2), ofMillis(18));

    private final List<Integer> coresTried = new ArrayList<>();
    private IntToDoubleFunction p99ByCore = core -> 25;
    private double lostPercent;

    @Test
    void withoutATargetGivesThePlateauAndASecondOfQueue() {
        Advice advice = advise(Target.NONE);

        assertThat(advice.config()).isEqualTo(new PoolConfig(20, 20, 1000, Policy.CALLER_RUNS));
        assertThat(coresTried).isEmpty();
    }

    @Test
    void aModestRateGetsFewerThreadsAndAQueueThatKeepsTheLatency() {
        Advice advice = advise(new Target(100.0, ofMillis(120)));

        assertThat(advice.config()).isEqualTo(new PoolConfig(3, 6, 15, Policy.ABORT));
        assertThat(advice.targetMet()).isTrue();
        assertThat(advice.reasons().get(0)).startsWith("The target is met.").contains("p99 of 25 ms");
    }

    @Test
    void addsThreadsUntilTheRehearsalMeetsTheTarget() {
        p99ByCore = core -> core < 6 ? 80 : 30;

        Advice advice = advise(new Target(100.0, ofMillis(50)));

        assertThat(coresTried).containsExactly(3, 6);
        assertThat(advice.config().core()).isEqualTo(6);
        assertThat(advice.targetMet()).isTrue();
    }

    @Test
    void triesThePlateauBeforeGivingUpOnALatency() {
        p99ByCore = core -> 80;

        Advice advice = advise(new Target(30.0, ofMillis(50)));

        assertThat(coresTried).containsExactly(1, 2, 20);
        assertThat(advice.targetMet()).isFalse();
        assertThat(advice.reasons().get(0))
                .startsWith("The target cannot be met.")
                .contains("p99 of 80 ms");
    }

    @Test
    void aLatencyBoughtByRejectingDoesNotCount() {
        lostPercent = 5;

        assertThat(advise(new Target(900.0, ofMillis(50))).targetMet()).isFalse();
    }

    @Test
    void saysSoWhenTheRateIsAboveThePlateau() {
        Advice advice = advise(new Target(2500.0, null));

        assertThat(advice.targetMet()).isFalse();
        assertThat(advice.reasons().get(0)).contains("cannot be met", "1,000 tasks/s", "250%");
        assertThat(coresTried).isEmpty();
    }

    @Test
    void saysSoWhenOneTaskIsSlowerThanTheLatency() {
        Advice advice = advise(new Target(null, ofMillis(10)));

        assertThat(advice.targetMet()).isFalse();
        assertThat(advice.reasons().get(0)).contains("cannot be met", "One task alone takes 20 ms");
    }

    @Test
    void writesTheSettingsForTheJdkAndForSpringBoot() {
        PoolConfig config = new PoolConfig(3, 6, 1500, Policy.ABORT);

        assertThat(config.asConstructorCall())
                .isEqualToIgnoringWhitespace("new ThreadPoolExecutor(3, 6, 60, TimeUnit.SECONDS,"
                        + " new LinkedBlockingQueue<>(1500), new ThreadPoolExecutor.AbortPolicy());");
        assertThat(config.asSpringProperties()).contains("core-size=3\n", "max-size=6\n", "queue-capacity=1500\n");
        assertThat(new PoolConfig(3, 6, 0, Policy.ABORT).asConstructorCall()).contains("new SynchronousQueue<>()");
    }

    @Test
    void blamesTheCoresOnlyWhenTheTasksFillThem() {
        Advice advice = advise(Target.NONE);

        assertThat(new Findings(TASK, 2, 20, 1, plateau(), advice).asJson()).contains("The cores are the limit");
        assertThat(new Findings(TASK, 8, 80, 1, plateau(), advice).asJson())
                .contains("only 25% of the cores", "a lock");
    }

    @Test
    void callsThePickRoughOnlyWhenTheSamplesScatter() {
        Curve scattered = new Curve();
        scattered.addRounds(List.of(Map.of(8, FormulaProbe.rateAlone(700.0), 16, FormulaProbe.rateAlone(1000.0))));
        scattered.addRounds(List.of(Map.of(8, FormulaProbe.rateAlone(900.0), 16, FormulaProbe.rateAlone(800.0))));

        assertThat(notes(new PlateauSearch.Result(scattered, 16, PlateauSearch.Ending.PLATEAU)))
                .contains("is rough");
        assertThat(notes(plateau())).doesNotContain("is rough");
    }

    private String notes(PlateauSearch.Result plateau) {
        return new Findings(TASK, 2, 20, 1, plateau, advise(Target.NONE))
                .asReport("Job")
                .toString();
    }

    private Advice advise(Target target) {
        return new Planner(TASK, plateau(), target).advise((config, rate) -> {
            coresTried.add(config.core());
            return Figures.exactly(
                    figure -> figure == Figure.LOST ? lostPercent : p99ByCore.applyAsDouble(config.core()));
        });
    }

    private static PlateauSearch.Result plateau() {
        Curve curve = new Curve();
        curve.addGlance(20, FormulaProbe.rateAlone(1000));
        return new PlateauSearch.Result(curve, 20, PlateauSearch.Ending.PLATEAU);
    }
}
