package poolkatas.stress.executor;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLL_Result;
import poolkatas.stress.kit.CountedTask;
import poolkatas.stress.kit.Twin;

@Description("One thread submits a task while another shuts the pool down and awaits termination.")
@Outcome(
        id = "accepted, terminated, ran once",
        expect = ACCEPTABLE,
        desc = "The task came first, and the pool waited for it.")
@Outcome(id = "rejected, terminated, never ran", expect = ACCEPTABLE, desc = "The shutdown came first.")
@Outcome(
        id = "accepted, terminated, (never ran|ran late)",
        expect = FORBIDDEN,
        desc = "The pool terminated while the task, or the worker for it, was still on its way.")
@Outcome(
        id = ".*stuck.*",
        expect = FORBIDDEN,
        desc = "The pool never terminated: a worker missed the shutdown, or a task was left with no worker.")
@Outcome(expect = FORBIDDEN, desc = "A rejected task ran, or a task ran twice.")
public abstract class ExecuteAgainstShutdown extends PoolSample {

    private final CountedTask task = new CountedTask();
    private boolean ranInTime;

    ExecuteAgainstShutdown(Pool.Maker maker) {
        super(maker);
    }

    void submitter(LLL_Result result) {
        result.r1 = task.submitTo(lineUpAtPool().executor());
    }

    void closer(LLL_Result result) {
        Pool pool = lineUpAtPool();
        pool.shutdown();
        result.r2 = pool.awaitTermination();
        ranInTime = task.hasRun();
    }

    void afterwards(LLL_Result result) {
        result.r3 = task.hasRun() && !ranInTime ? "ran late" : task.fate();
    }

    @JCStressTest
    @Twin(kata = "01-first-pool", mistake = "thread-ref-published-late")
    @State
    public static class OnFixedPool extends ExecuteAgainstShutdown {
        public OnFixedPool() {
            super(Pool::fixed);
        }

        @Actor
        @Override
        public void submitter(LLL_Result result) {
            super.submitter(result);
        }

        @Actor
        @Override
        public void closer(LLL_Result result) {
            super.closer(result);
        }

        @Arbiter
        @Override
        public void afterwards(LLL_Result result) {
            super.afterwards(result);
        }
    }

    @JCStressTest
    @Twin(kata = "13-own-pool", mistake = "shutdown-no-recheck")
    @State
    public static class OnOwnPool extends ExecuteAgainstShutdown {
        public OnOwnPool() {
            super(Pool::own);
        }

        @Actor
        @Override
        public void submitter(LLL_Result result) {
            super.submitter(result);
        }

        @Actor
        @Override
        public void closer(LLL_Result result) {
            super.closer(result);
        }

        @Arbiter
        @Override
        public void afterwards(LLL_Result result) {
            super.afterwards(result);
        }
    }
}
