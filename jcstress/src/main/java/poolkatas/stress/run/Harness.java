package poolkatas.stress.run;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jcstress.Options;
import org.openjdk.jcstress.TestExecutor;
import org.openjdk.jcstress.infra.collectors.InProcessCollector;
import org.openjdk.jcstress.infra.collectors.TestResult;
import org.openjdk.jcstress.infra.grading.HTMLReportPrinter;
import org.openjdk.jcstress.infra.runners.TestConfig;
import org.openjdk.jcstress.os.OSSupport;
import org.openjdk.jcstress.os.Scheduler;
import org.openjdk.jcstress.os.SchedulingClass;
import org.openjdk.jcstress.os.topology.Topology;
import org.openjdk.jcstress.util.Environment;
import org.openjdk.jcstress.vm.VMSupport;

/** jcstress's own forks and grading, one round at a time. Its main class cannot stop at a test's first failure. */
final class Harness {

    private final Plan plan;
    private final Options options;
    private final Scheduler scheduler;

    private Harness(Plan plan) throws IOException {
        this.plan = plan;
        options = parse(plan.options());
        OSSupport.init();
        VMSupport.initFlags(options);
        if (plan == Plan.THOROUGH) {
            VMSupport.detectAvailableVMConfigs(true, List.of(), List.of());
        }
        scheduler = new Scheduler(Topology.get(), options.getCPUCount());
    }

    /** Lets jcstress probe the machine and the JVM, which takes a few seconds. Call it once. */
    static Harness start(Plan plan) throws IOException {
        PrintStream out = System.out;
        // The probes print two screens to System.out, and take no other stream.
        System.setOut(silence());
        try {
            return new Harness(plan);
        } finally {
            System.setOut(out);
        }
    }

    /** Whether each of the test's actors can have a core to itself. */
    boolean canRun(StressTest test) {
        return !placements(test).isEmpty();
    }

    /** Runs the plan's rounds until one fails, and returns the results of them all as one. */
    Trial run(StressTest test, Contender contender, Runnable afterEachRound) throws IOException {
        InProcessCollector results = new InProcessCollector();
        for (Plan.Round round : plan.rounds(test.info().threads())) {
            List<String> arguments = new ArrayList<>(round.jvmArguments());
            arguments.addAll(contender.jvmArguments());
            List<TestConfig> forks = placements(test).stream()
                    .map(cores -> new TestConfig(options, test.info(), 0, arguments, round.compileMode(), cores))
                    .toList();
            new TestExecutor(options.verbosity(), results, scheduler).runAll(forks);
            afterEachRound.run();
            if (new Trial(test, results.getTestResults()).verdict() != Trial.Verdict.CLEAN) {
                break;
            }
        }
        return new Trial(test, results.getTestResults());
    }

    /** Writes jcstress's HTML report, and returns its first page. */
    Path report(List<Trial> trials, Path folder) throws IOException {
        InProcessCollector results = new InProcessCollector();
        for (Trial trial : trials) {
            for (TestResult fork : trial.forks()) {
                fork.setEnv(Environment.getInstance());
                results.add(fork);
            }
        }
        new HTMLReportPrinter(parse(List.of("-r", folder.toString())), results, silence()).work();
        return folder.resolve("index.html");
    }

    private List<SchedulingClass> placements(StressTest test) {
        return scheduler.scheduleClasses(test.info().threads(), options.getCPUCount(), options.affinityMode());
    }

    private static Options parse(List<String> arguments) throws IOException {
        Options parsed = new Options(arguments.toArray(String[]::new));
        if (!parsed.parse()) {
            throw new IllegalStateException("jcstress refused the options " + arguments);
        }
        return parsed;
    }

    private static PrintStream silence() {
        return new PrintStream(OutputStream.nullOutputStream());
    }
}
