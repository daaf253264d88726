package poolkatas.stress.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import poolkatas.course.Course;
import poolkatas.course.Kata;
import poolkatas.course.Mistake;

/** What {@code ./kata stress} and {@code mvn verify} start. The exit codes are those of the kata command. */
@Command(name = "stress-run")
public final class StressRun implements Callable<Integer> {

    private static final int PASSED = 0;
    private static final int FAILED = 1;
    private static final int CANNOT_RUN = 2;

    @Option(names = "--course", description = "The course's root folder.")
    private Path root = Path.of("");

    @Option(names = "--kata", description = "Only this kata's tests. May be repeated.")
    private List<String> katas = new ArrayList<>();

    @Option(names = "--test", description = "Only the tests whose name holds this text. May be repeated.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--overlay", description = "KATA=FOLDER: judge that kata's classes in that folder.")
    private Map<String, Path> overlays = new HashMap<>();

    @Option(names = "--mistake", description = "Judge this mistake, not the reference.")
    private @Nullable String mistake;

    @Option(names = "--twins", description = "Then check that each test catches its twin.")
    private boolean twins;

    @Option(names = "--twins-only", description = "Only check that each test catches its twin.")
    private boolean twinsOnly;

    @Option(names = "--list-katas", description = "Only print the katas that have stress tests.")
    private boolean listKatas;

    @Option(names = "--plan", description = "One of ${COMPLETION-CANDIDATES}.")
    private Plan plan = Plan.QUICK;

    @Option(names = "--report", description = "Where jcstress's HTML report goes.")
    private Path report = Path.of("results");

    public static void main(String[] arguments) {
        CommandLine line = new CommandLine(new StressRun())
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((e, command, parsed) -> {
                    System.err.println(e instanceof IllegalArgumentException ? e.getMessage() : e.toString());
                    return CANNOT_RUN;
                });
        // A fork spins on two cores, and must not outlive a run that was stopped.
        Runtime.getRuntime()
                .addShutdownHook(
                        new Thread(() -> ProcessHandle.current().children().forEach(ProcessHandle::destroyForcibly)));
        System.exit(line.execute(arguments));
    }

    @Override
    public Integer call() throws IOException {
        if (listKatas) {
            StressTest.all().stream().map(StressTest::kata).distinct().forEach(System.out::println);
            return PASSED;
        }
        Course course = new Course(root);
        List<StressTest> tests = new Selection(course, katas, names, mistake).from(StressTest.all());

        Harness harness = Harness.start(plan);
        if (!tests.stream().allMatch(harness::canRun)) {
            throw new IllegalArgumentException(
                    "No test ran. Two actors need two cores, and jcstress finds only one here.");
        }
        Printer printer = new Printer(System.out);
        Session session = new Session(harness, tests, printer);
        boolean passed = twinsOnly || session.expectClean(test -> contender(course, test, mistake), report);
        if (twins || twinsOnly) {
            printer.line("%nEach test on its broken twin:");
            passed &= session.expectCaught(
                    test -> contender(course, test, test.twin().mistake()), report.resolve("twins"));
        }
        return passed ? PASSED : FAILED;
    }

    private Contender contender(Course course, StressTest test, @Nullable String mistakeId) throws IOException {
        Kata kata = test.kataIn(course);
        if (mistakeId == null) {
            if (!overlays.isEmpty() && !overlays.containsKey(kata.id())) {
                throw new IllegalArgumentException("No --overlay for " + kata.id() + ": the reference would run.");
            }
            return new Contender(overlays.get(kata.id()), kata.classes());
        }
        Mistake found = test.mistakeIn(course, mistakeId)
                .orElseThrow(() -> new IllegalArgumentException(kata.id() + " has no mistake " + mistakeId));
        return Contender.of(found, course);
    }
}
