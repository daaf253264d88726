package poolkatas.stress.pool;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;
import poolkatas.stress.kit.JitteryQueue;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;

@JCStressTest
@Description("A worker ends its task and goes to wait for the next while the pool is shut down.")
@Outcome(id = "terminated", expect = ACCEPTABLE, desc = "The worker saw the new state, or was woken and then saw it.")
@Outcome(
        id = "worker stuck",
        expect = FORBIDDEN,
        desc = "The wake-up came before the state changed, or not at all. The worker sleeps for good.")
@Outcome(expect = FORBIDDEN, desc = "The worker left, but nobody ended the pool, or the shutdown itself was lost.")
@Twin(kata = "10-lifecycle", mistake = "wake-before-state")
@State
public class ShutdownAgainstIdleWorker extends Sample {

    private final PlayedPool pool = new PlayedPool(1, 1, new JitteryQueue());

    public ShutdownAgainstIdleWorker() {
        pool.execute(this::lineUp);
    }

    @Actor
    public void worker() {
        pool.workers.playOne();
    }

    @Actor
    public void closer() {
        lineUp();
        pool.shutdown();
    }

    @Arbiter
    public void afterwards(L_Result result) {
        result.r1 = pool.finish();
    }
}
