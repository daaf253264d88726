package poolkatas.testkit.race;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import poolkatas.pool.ThreadPool;
import poolkatas.samples.Counters;
import poolkatas.samples.Helpers;
import poolkatas.testkit.race.rewrite.RaceLoader;
import poolkatas.testkit.race.search.ReplayId;

/** What a search says, and that it says the same again. The methods that take a race are its scenarios. */
class ExplorerTest {

    void lostUpdate(Race race) {
        Counters counters = new Counters();
        Actor<Integer> first = race.actorWithResult("twin-1", counters::atomicGetThenSet);
        Actor<Integer> second = race.actorWithResult("twin-2", counters::atomicGetThenSet);
        race.run();
        race.check(first.result() + second.result() == 1, "Both drew %d.", first.result());
    }

    @Test
    void aReportTellsTheStoryInColumns() {
        assertThat(reportOf("lostUpdate").replaceAll("(java:|twin-)\\d+", "$1N"))
                .startsWith("""
                Both drew 0.

                  twin-N          twin-N
                  Counters.java:N  int seen = atomic.get();
                  Counters.java:N  atomic.set(seen + 1);
                    >> paused before set()
                  |               Counters.java:N  int seen = atomic.get();
                  |               Counters.java:N  atomic.set(seen + 1);
                  |                 returned 0
                  Counters.java:N  atomic.set(seen + 1);
                    returned 0

                Found in schedule""");
    }

    void longStory(Race race) {
        Counters counters = new Counters();
        race.actor("busybody", () -> {
            for (int i = 0; i < 3; i++) {
                counters.underSemaphore();
                counters.underStampedLock();
                counters.underSpinLock(true);
            }
        });
        lostUpdate(race);
    }

    @Test
    void aLongStoryIsCutDownToWhatMatters() {
        String report = reportOf("longStory");

        assertThat(report.lines().filter(line -> line.contains("Counters.java")))
                .hasSizeLessThanOrEqualTo(25);
        assertThat(report).containsOnlyOnce("paused before").contains("more steps are shown by the replay");
    }

    /** The test is wrong, not the pool: a submitter may well be refused. */
    void submitAgainstShutdown(Race race) {
        ThreadPool pool = new ThreadPool(2, 2, 1, MINUTES, new LinkedBlockingQueue<>());
        pool.prestartAllCoreThreads();
        race.settle();
        RaceTask task = race.task("task");
        race.actor("submitter", () -> pool.execute(task)).mayThrow(RejectedExecutionException.class);
        race.actor("closer", pool::shutdown);
        race.run();
        race.check(task.runs() == 1, "The task never ran.");
    }

    @Test
    void theReferenceIsNamedButNotQuoted() {
        assertThat(reportOf("submitAgainstShutdown"))
                .contains("ThreadPool.shutdown()")
                .doesNotContain(".java:");
    }

    @ParameterizedTest
    @ValueSource(strings = {"longStory", "submitAgainstShutdown"})
    void aRaceReplaysStepForStep(String scenario) throws ReflectiveOperationException {
        ReplayId id = ReplayId.parse(reportOf(scenario).replaceAll("(?s).*kata.replay=(.*)\"", "$1"));
        Explorer explorer = explorer(scenario, 0);
        Set<String> stories = new HashSet<>();

        for (int i = 0; i < 20; i++) {
            ByteArrayOutputStream steps = new ByteArrayOutputStream();
            assertThatThrownBy(() -> explorer.replay(id, new PrintStream(steps, true, UTF_8)))
                    .hasMessageContaining("The steps of " + id);
            stories.add(steps.toString(UTF_8));
        }

        assertThat(stories).singleElement().asString().contains("returned");
    }

    @Test
    void aScheduleThatNoLongerFailsIsNoProof() {
        assertThatThrownBy(() -> explorer("lostUpdate", 100).replay(ReplayId.parse("0000-0"), System.out))
                .hasMessageContainingAll("Both drew 0", "Found in schedule");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "3f9a", "3f9a-1-2x3", "3f9a-99999999999", "zzzz-1"})
    void aMalformedIdIsRefused(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ReplayId.parse(text))
                .withMessageContaining("not the id of a race");
    }

    void twoSubmitters(Race race) {
        ThreadPool pool = new ThreadPool(2, 2, 1, MINUTES, new LinkedBlockingQueue<>());
        race.actor("first", () -> pool.execute(race.task("a")));
        race.actor("second", () -> pool.execute(race.task("b")));
        race.run();
    }

    @Test
    void aPassSaysHowFarTheBudgetWentAndLeavesNoThread() throws Exception {
        String summary = explorer("twoSubmitters", 400).search();

        assertThat(summary)
                .matches("No race in 400 schedules: 6 orders, all \\d+ single pauses, \\d+ of \\d+ pairs.*jcstress.")
                .isEqualTo(explorer("twoSubmitters", 400).search());
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().equals("race-carrier"));
    }

    void unwrittenInAWorker(Race race) {
        new Thread(Helpers::unwritten).start();
        race.settle();
    }

    void unwrittenInAnActor(Race race) {
        race.actor("caller", Helpers::unwritten).mayThrow(RuntimeException.class);
        race.run();
    }

    @ParameterizedTest
    @ValueSource(strings = {"unwrittenInAWorker", "unwrittenInAnActor"})
    void anUnwrittenMethodComesOutPlainly(String scenario) {
        assertThatThrownBy(() -> explorer(scenario, 100).search())
                .hasMessage("TODO: write Helpers.unwritten")
                .hasCauseInstanceOf(UnsupportedOperationException.class);
    }

    void onAThreadOfTheJdk(Race race) {
        ForkJoinPool pool = new ForkJoinPool(1);
        pool.execute(new Helpers()::stop);
        pool.shutdown();
    }

    @Test
    void codeThatEscapesTheSchedulerIsRefused() {
        assertThat(reportOf("onAThreadOfTheJdk")).contains("cannot schedule", "ForkJoinPool");
    }

    private static String reportOf(String scenario) {
        Throwable report = catchThrowable(() -> explorer(scenario, 1000).search());
        assertThat(report).isInstanceOf(AssertionError.class);
        return report.getMessage();
    }

    private static Explorer explorer(String scenario, int budget) throws ReflectiveOperationException {
        Class<?> type = ExplorerTest.class;
        return new Explorer(new RaceLoader(type), type, type.getDeclaredMethod(scenario, Race.class), budget);
    }
}
