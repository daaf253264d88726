package poolkatas.stress.executor;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;
import poolkatas.stress.kit.Twin;
import poolkatas.stress.kit.Watchdog;

@Description("A task writes a plain field. Another thread shuts the pool down, awaits termination and reads it.")
@Outcome(
        id = "terminated, write seen",
        expect = ACCEPTABLE,
        desc = "All that the task did happened before awaitTermination returned.")
@Outcome(
        id = "terminated, write missed",
        expect = FORBIDDEN,
        desc = "The pool counted as terminated while its last task was still running.")
@Outcome(expect = FORBIDDEN, desc = "The task ended, but the waiter was never told.")
public abstract class RunToTermination extends PoolSample {

    private String write = "write missed";

    RunToTermination(Pool.Maker maker) {
        super(maker);
    }

    // The worker takes this actor's place at the line.
    void submitter() {
        Watchdog.watchActor();
        pool().execute(() -> {
            lineUp();
            write = "write seen";
        });
    }

    void closer(LL_Result result) {
        Pool pool = lineUpAtPool();
        pool.shutdown();
        result.r1 = pool.awaitTermination();
        result.r2 = write;
    }

    @JCStressTest
    @Twin(kata = "01-first-pool", mistake = "queue-empty-means-done")
    @State
    public static class OnFixedPool extends RunToTermination {
        public OnFixedPool() {
            super(Pool::fixed);
        }

        @Actor
        @Override
        public void submitter() {
            super.submitter();
        }

        @Actor
        @Override
        public void closer(LL_Result result) {
            super.closer(result);
        }
    }

    @JCStressTest
    @Twin(kata = "13-own-pool", mistake = "queue-empty-means-done")
    @State
    public static class OnOwnPool extends RunToTermination {
        public OnOwnPool() {
            super(Pool::own);
        }

        @Actor
        @Override
        public void submitter() {
            super.submitter();
        }

        @Actor
        @Override
        public void closer(LL_Result result) {
            super.closer(result);
        }
    }
}
