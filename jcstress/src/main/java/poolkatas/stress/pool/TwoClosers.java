package poolkatas.stress.pool;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;
import poolkatas.stress.kit.CountedTask;
import poolkatas.stress.kit.JitteryQueue;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;

@JCStressTest
@Description("Two threads shut down a pool that has no workers, so both try to terminate it.")
@Outcome(id = "hook ran once, terminated", expect = ACCEPTABLE, desc = "One of them won TIDYING and ran terminated().")
@Outcome(
        id = "hook ran 2 times, .*",
        expect = FORBIDDEN,
        desc = "Both found the pool ready to end, and both ran terminated().")
@Outcome(expect = FORBIDDEN, desc = "Each left the job to the other, or one moved the state back.")
@Twin(kata = "10-lifecycle", mistake = "terminated-hook-twice")
@State
public class TwoClosers extends Sample {

    private final CountedTask hook = new CountedTask();
    private final PlayedPool pool = new PlayedPool(1, 1, new JitteryQueue()) {
        @Override
        protected void terminated() {
            hook.run();
        }
    };

    @Actor
    public void first() {
        lineUp();
        pool.shutdown();
    }

    @Actor
    public void second() {
        lineUp();
        pool.shutdown();
    }

    @Arbiter
    public void afterwards(LL_Result result) {
        result.r1 = "hook " + hook.fate();
        result.r2 = pool.finish();
    }
}
