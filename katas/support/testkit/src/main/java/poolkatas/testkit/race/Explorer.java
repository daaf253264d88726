package poolkatas.testkit.race;

import java.io.PrintStream;
import java.lang.reflect.Method;
import java.util.Optional;
import poolkatas.testkit.race.rewrite.RaceLoader;
import poolkatas.testkit.race.runtime.Execution;
import poolkatas.testkit.race.search.CodeUnderTest;
import poolkatas.testkit.race.search.ReplayId;
import poolkatas.testkit.race.search.Report;
import poolkatas.testkit.race.search.Runner;
import poolkatas.testkit.race.search.Search;

/** Explores one race test. */
final class Explorer {

    private final String name;
    private final int budget;
    private final CodeUnderTest code;
    private final CopiedTest test;
    private final Report report;

    Explorer(RaceLoader loader, Class<?> testClass, Method method, int budget) throws ReflectiveOperationException {
        name = nameOf(testClass, method);
        this.budget = budget;
        code = new CodeUnderTest(testClass.getClassLoader(), loader::isUnderTest);
        test = new CopiedTest(loader, testClass, method);
        report = new Report(code, name);
    }

    /** The test as Maven's {@code -Dtest} names it. */
    static String nameOf(Class<?> testClass, Method method) {
        return testClass.getName().substring(testClass.getName().lastIndexOf('.') + 1) + "#" + method.getName();
    }

    /** Returns what was searched, or throws an AssertionError with the report. */
    String explore() throws InterruptedException {
        Optional<ReplayId> id = ReplayId.requested().filter(it -> it.belongsTo(name));
        return id.isPresent() ? replay(id.get(), System.out) : search();
    }

    String search() throws InterruptedException {
        Runner runner = new Runner(test, report);
        Search search = new Search(runner, code, budget);
        Optional<Execution> failed = runner.supervise(search::findFailure);
        if (failed.isPresent()) {
            throw report.of(failed.get(), search.schedulesRun());
        }
        return search.summary();
    }

    String replay(ReplayId id, PrintStream out) throws InterruptedException {
        Runner runner = new Runner(test, report);
        Execution run = runner.supervise(() -> runner.replay(id.schedule()));
        if (run.failure() != null) {
            out.println(report.everyStep(run));
            throw report.afterReplay(run);
        }
        // A schedule counts steps, so after an edit it may just miss the race. Only a search can tell.
        return "That schedule passes now, so all were searched again. " + search();
    }
}
