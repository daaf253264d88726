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
@Description("Two threads submit to a pool that has no queue and room for two workers.")
@Outcome(id = "accepted, accepted, 2 started", expect = ACCEPTABLE, desc = "Each task got a worker.")
@Outcome(
        id = ".*rejected.*",
        expect = FORBIDDEN,
        desc = "A submitter lost the race for the first slot, and took that to mean that the pool was full.")
@Outcome(expect = FORBIDDEN, desc = "A task was accepted with no worker to run it, or got two.")
@Twin(kata = "07-admission", mistake = "cas-not-retried")
@State
public class TwoSubmittersWithRoomForBoth extends Sample {

    private final PlayedPool pool = new PlayedPool(0, 2, new SynchronousQueue<>());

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
