package poolkatas.testkit.race.search;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import poolkatas.testkit.race.runtime.Carriers;
import poolkatas.testkit.race.runtime.Execution;
import poolkatas.testkit.race.runtime.Execution.Mode;
import poolkatas.testkit.race.runtime.Failure;
import poolkatas.testkit.race.runtime.Schedule;

/** Runs schedules of one scenario, and gives up on code that keeps its turn where no probe can reach it. */
public final class Runner {

    // A run takes under a millisecond. Counting the looks, not the time, forgives a machine that was asleep.
    private static final int LOOKS_AT_ONE_STACK = 10;
    private static final int LOOKS_AT_ONE_RUN = 60;

    private final Execution.Scenario scenario;
    private final Report report;
    private final Carriers carriers = new Carriers();
    private volatile @Nullable Execution current;
    private volatile boolean stopped;

    public Runner(Execution.Scenario scenario, Report report) {
        this.scenario = scenario;
        this.report = report;
    }

    /** Does the work, which may call this runner's other methods, on a carrier. Can be called once. */
    public <T> T supervise(Callable<T> work) throws InterruptedException {
        FutureTask<T> task = new FutureTask<>(work);
        carriers.execute(task);
        try {
            return await(task);
        } catch (ExecutionException e) {
            throw new IllegalStateException("The race explorer itself failed", e.getCause());
        } finally {
            stop();
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private <T> T await(FutureTask<T> task) throws InterruptedException, ExecutionException {
        Execution watched = null;
        List<StackTraceElement> stack = List.of();
        int looks = 0;
        int looksAtStack = 0;
        while (true) {
            try {
                return task.get(1, TimeUnit.SECONDS);
            } catch (TimeoutException stillWorking) {
                Execution now = current;
                List<StackTraceElement> stackNow = now == null ? List.of() : now.runningStack();
                looks = now == watched ? looks + 1 : 0;
                looksAtStack = looks > 0 && stackNow.equals(stack) ? looksAtStack + 1 : 0;
                watched = now;
                stack = stackNow;
                if ((looksAtStack == LOOKS_AT_ONE_STACK || looks == LOOKS_AT_ONE_RUN) && !isDebugged()) {
                    throw report.stuck(stack);
                }
            }
        }
    }

    private static boolean isDebugged() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .anyMatch(argument -> argument.contains("jdwp"));
    }

    private void stop() throws InterruptedException {
        stopped = true;
        Execution last = current;
        if (last != null) {
            last.end();
        }
        carriers.close();
    }

    /** Runs a schedule for its verdict. A long loop that was taken for a spin gets the time to prove otherwise. */
    Execution judge(Schedule schedule) {
        Execution run = run(schedule, Mode.QUICK);
        if (run.failure() == null || !run.napped()) {
            return run;
        }
        Execution patient = run(schedule, Mode.PATIENT);
        return patient.failure() == null ? patient : run;
    }

    /** Runs a failing schedule again for its story. If the code is not repeatable, the verdict stands without one. */
    Execution trace(Execution failed) {
        Failure failure = failed.failure();
        if (failure != null && failure.kind() == Failure.Kind.UNSCHEDULED) {
            return failed;
        }
        Execution traced = run(failed.schedule(), Mode.TRACED);
        return traced.failure() == null ? failed : traced;
    }

    public Execution replay(Schedule schedule) {
        Execution run = run(schedule, Mode.REPLAYED);
        Execution judged = run.failure() != null && run.napped() ? judge(schedule) : run;
        return judged.failure() == null ? judged : run;
    }

    private Execution run(Schedule schedule, Mode mode) {
        Execution run = new Execution(schedule, mode, carriers);
        current = run;
        if (stopped) {
            throw new IllegalStateException("The search was stopped");
        }
        run.play(scenario);
        return run;
    }
}
