package poolkatas.stress.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import poolkatas.stress.kit.Twin;

/** Runs a list of tests on one kind of contender, prints each verdict, and leaves an HTML report. */
final class Session {

    /** Gives the code that a test is to judge. */
    @FunctionalInterface
    interface Contenders {
        Contender of(StressTest test) throws IOException;
    }

    // With more tests than this, tables for those that pass would push a failure off the screen.
    private static final int MOST_TESTS_IN_FULL = 8;

    private final Harness harness;
    private final List<StressTest> tests;
    private final Printer printer;

    Session(Harness harness, List<StressTest> tests, Printer printer) {
        this.harness = harness;
        this.tests = tests;
        this.printer = printer;
    }

    /** Returns whether every test ran and saw nothing forbidden. */
    boolean expectClean(Contenders contenders, Path report) throws IOException {
        return run(contenders, report, "passed", trial -> {
            boolean clean = trial.verdict() == Trial.Verdict.CLEAN;
            printer.line(" %s: %s", clean ? "passed" : "FAILED", Printer.summary(trial));
            if (!clean || tests.size() <= MOST_TESTS_IN_FULL) {
                printer.details(trial);
            }
            return clean;
        });
    }

    /** Returns whether every test saw a forbidden outcome. */
    boolean expectCaught(Contenders twins, Path report) throws IOException {
        return run(twins, report, "caught their twin", trial -> {
            Twin twin = trial.test().twin();
            boolean caught = trial.verdict() == Trial.Verdict.FORBIDDEN;
            printer.line(" %s %s: %s", caught ? "caught" : "MISSED", twin.mistake(), Printer.summary(trial));
            if (!caught) {
                printer.details(trial);
            }
            return caught;
        });
    }

    private boolean run(Contenders contenders, Path report, String success, Predicate<Trial> judge) throws IOException {
        List<Trial> trials = new ArrayList<>();
        int good = 0;
        for (StressTest test : tests) {
            Contender contender = contenders.of(test);
            printer.begin(trials.size() + 1, tests.size(), test);
            Trial trial = harness.run(test, contender, printer::round);
            trials.add(trial);
            if (judge.test(trial)) {
                good++;
            }
        }
        printer.line("%d of %d stress tests %s.", good, tests.size(), success);
        printer.line("jcstress's report: %s", harness.report(trials, report).toUri());
        return good == tests.size();
    }
}
