package poolkatas.stress.pool;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import java.util.concurrent.SynchronousQueue;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLL_Result;
import poolkatas.stress.kit.CountedTask;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;

@JCStressTest
@Description("Two threads submit to a pool that has no queue and room for one worker.")
@Outcome(
        id = {"accepted, rejected, 1 started", "rejected, accepted, 1 started"},
        expect = ACCEPTABLE,
        desc = "One submitter got the only slot.")
@Outcome(
        id = ".*, 2 started",
        expect = FORBIDDEN,
        desc = "Both saw room for one more worker, and both started one: the pool is above max.")
@Outcome(expect = FORBIDDEN, desc = "The free slot went unused, or a task was accepted with nowhere to go.")
@Twin(kata = "07-admission", mistake = "unsynchronized-admission")
@State
public class TwoSubmittersAgainstMax extends Sample {

    private final PlayedPool pool = new PlayedPool(0, 1, new SynchronousQueue<>());

    @Actor
    public void first(LLL_Result result) {
        lineUp();
        result.r1 = new CountedTask().submitTo(pool);
    }

    @Actor
    public void second(LLL_Result result) {
        lineUp();
        result.r2 = new CountedTask().submitTo(pool);
    }

    @Arbiter
    public void afterwards(LLL_Result result) {
        result.r3 = pool.workers.started() + " started";
    }
}
