package poolkatas.coach.sandbox;

import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.CancellationToken;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.TestTag;
import org.junit.platform.engine.reporting.ReportEntry;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import poolkatas.coach.sandbox.Wire.Kind;

/** Sends JUnit's events up the wire, one result for each test method. */
final class Reporter implements TestExecutionListener {

    // A search for races is bounded by a count of schedules, and finds its own hangs. A slow machine must not fail it.
    private static final int RACE_TIME_FACTOR = 10;

    private final TestRun run;
    private final OwnCode ownCode;
    private final CancellationToken stop;
    private @Nullable TestIdentifier method;
    private boolean methodFailed;

    Reporter(TestRun run, OwnCode ownCode, CancellationToken stop) {
        this.run = run;
        this.ownCode = ownCode;
        this.stop = stop;
    }

    /** Returns {@code Class#method}, or nothing for what is not a method. */
    static String idOf(TestSource source) {
        return source instanceof MethodSource test
                ? test.getJavaClass().getSimpleName() + "#" + test.getMethodName()
                : "";
    }

    private static String idOf(TestIdentifier test) {
        return test.getSource().map(Reporter::idOf).orElse("");
    }

    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
        long methods = plan.countTestIdentifiers(test -> !idOf(test).isEmpty());
        run.wire().send(Kind.PLANNED, String.valueOf(methods));
        run.watchdog().watch(ownCode, run.request().timeLimit());
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        if (method == null && !idOf(test).isEmpty()) {
            method = test;
            methodFailed = false;
        }
        if (method != null) {
            boolean race = test.getTags().contains(TestTag.create("race"));
            Duration limit = run.request().timeLimit().multipliedBy(race ? RACE_TIME_FACTOR : 1);
            run.watchdog().watch(ownCode, limit);
            run.wire().send(Kind.STARTED, idOf(method), method.getDisplayName(), String.valueOf(limit.toSeconds()));
        }
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (result.getStatus() == TestExecutionResult.Status.FAILED && (method == null || !methodFailed)) {
            fail(test, result);
        }
        if (Objects.equals(test, method)) {
            method = null;
            if (!methodFailed) {
                boolean passed = result.getStatus() == TestExecutionResult.Status.SUCCESSFUL;
                run.wire().send(passed ? Kind.PASSED : Kind.SKIPPED);
            }
        }
    }

    private void fail(TestIdentifier test, TestExecutionResult result) {
        methodFailed = true;
        String part = Objects.equals(test, method) ? "" : "In " + test.getDisplayName() + ":\n";
        String message = result.getThrowable().map(ownCode::describe).orElse("");
        run.wire().send(Kind.FAILED, part + message, run.output().text());
        if (!run.request().selection().keepGoing()) {
            stop.cancel();
        }
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        if (method == null && !idOf(test).isEmpty() && !stop.isCancellationRequested()) {
            run.wire().send(Kind.SKIPPED);
        }
    }

    @Override
    public void reportingEntryPublished(TestIdentifier test, ReportEntry entry) {
        entry.getKeyValuePairs().values().forEach(note -> run.wire().send(Kind.NOTE, note));
    }
}
