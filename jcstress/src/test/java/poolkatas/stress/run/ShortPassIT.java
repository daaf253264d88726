package poolkatas.stress.run;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import poolkatas.course.Course;
import poolkatas.course.Hunk;
import poolkatas.course.Mistake;

/** Real forks: the reference passes, a twin does not, and neither does a test that could not run. */
class ShortPassIT {

    private static final Course COURSE = Course.containing(Path.of("")).orElseThrow();

    private static Harness harness;

    @TempDir
    private Path folder;

    private final ByteArrayOutputStream output = new ByteArrayOutputStream();

    @BeforeAll
    static void probeTheMachine() throws IOException {
        harness = Harness.start(Plan.SMOKE);
    }

    @Test
    void everyTestRunsCleanOnTheReference() throws IOException {
        boolean passed = session(StressTest.all()).expectClean(ShortPassIT::reference, folder);

        assertThat(passed).as("%s", output).isTrue();
        assertThat(folder.resolve("index.html")).content().contains("SubmitAgainstShutdown");
    }

    // This twin shows whenever the waiter is ahead of the worker, so a busy machine cannot hide it.
    @Test
    void aTwinIsCaughtAndItsOutcomeExplained() throws IOException {
        boolean passed = session(named("WorkBeforeTermination")).expectClean(ShortPassIT::twin, folder);

        assertThat(passed).as("%s", output).isFalse();
        assertThat(output.toString()).contains("FORBIDDEN  task missed", "its last task was still running");
    }

    @Test
    void aTwinThatIsNotCaughtFailsTheProof() throws IOException {
        boolean proved = session(named("WorkBeforeTermination")).expectCaught(ShortPassIT::reference, folder);

        assertThat(proved).as("%s", output).isFalse();
        assertThat(output.toString()).contains("MISSED queue-empty-means-done");
    }

    @Test
    void theReferenceCannotStandInForAMissingClass() throws IOException {
        assertCannotRun(new Contender(folder, List.of("poolkatas.pool.Lifecycle")), "Lifecycle was not found");
    }

    @Test
    void anUnwrittenMethodIsNamed() throws IOException {
        assertCannotRun(
                shutdownThatDoes("throw new UnsupportedOperationException(\"TODO: write it\");"), "TODO: write it");
    }

    @Test
    void aHangEndsAndShowsWhere() throws IOException {
        assertCannotRun(
                shutdownThatDoes("new java.util.concurrent.Semaphore(0).acquireUninterruptibly();"),
                "poolkatas.pool.Lifecycle.shutdown(");
    }

    @Test
    void thePlainJarRunsOutsideTheCourse() throws IOException, InterruptedException {
        Path log = folder.resolve("log.txt");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String jar = System.getProperty("jcstress.jar");
        Process process = new ProcessBuilder(
                        java, "-jar", jar, "-t=TwoClosers", "-m=sanity", "-sc=false", "-jvmArgs=-Xint")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(process.waitFor(2, MINUTES)).as("the jar ends").isTrue();
        } finally {
            process.destroyForcibly();
        }

        assertThat(Files.readString(log)).contains("All remaining tests: 1 matching");
        assertThat(process.exitValue()).isZero();
    }

    private void assertCannotRun(Contender contender, String reason) throws IOException {
        boolean passed = session(named("TwoClosers")).expectClean(test -> contender, folder);

        assertThat(passed).as("%s", output).isFalse();
        assertThat(output.toString()).contains("did not run to its end", reason);
    }

    private Session session(List<StressTest> tests) {
        return new Session(harness, tests, new Printer(new PrintStream(output, true)));
    }

    private static List<StressTest> named(String name) {
        return new Selection(COURSE, List.of(), List.of(name), null).from(StressTest.all());
    }

    private static Contender reference(StressTest test) {
        return new Contender(null, test.kataIn(COURSE).classes());
    }

    private static Contender twin(StressTest test) throws IOException {
        return Contender.of(test.mistakeIn(COURSE, test.twin().mistake()).orElseThrow(), COURSE);
    }

    private static Contender shutdownThatDoes(String statement) throws IOException {
        String head = "void shutdown() {";
        Hunk hunk = new Hunk("poolkatas/pool/Lifecycle.java", List.of(head), List.of(head, "if (true) " + statement));
        return Contender.of(new Mistake("broken-shutdown", "", "", "", List.of(hunk)), COURSE);
    }
}
