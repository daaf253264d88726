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
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;

@JCStressTest
@Description("Both workers of a pool with core size one run out of work, and time out together.")
@Outcome(
        id = {"retired, stayed, 2 started", "stayed, retired, 2 started"},
        expect = ACCEPTABLE,
        desc = "One was spare and left. The other waited until the pool was shut down.")
@Outcome(
        id = {"retired, retired, .*", ".*, 3 started"},
        expect = FORBIDDEN,
        desc = "Each took itself for the spare one, so the pool fell below core size. A replacement may"
                + " have covered that up.")
@Outcome(expect = FORBIDDEN, desc = "Neither retired, or the one that stayed slept through the shutdown.")
@Twin(kata = "08-keep-alive", mistake = "retire-check-not-atomic")
@State
public class TwoWorkersRetire extends Sample {

    private final PlayedPool pool = new PlayedPool(1, 2, new SynchronousQueue<>());

    public TwoWorkersRetire() {
        pool.execute(this::lineUp);
        pool.execute(this::lineUp);
    }

    @Actor
    public void first(LLL_Result result) {
        result.r1 = work();
    }

    @Actor
    public void second(LLL_Result result) {
        result.r2 = work();
    }

    @Arbiter
    public void afterwards(LLL_Result result) {
        result.r3 = pool.workers.started() + " started";
    }

    private String work() {
        pool.workers.playOne();
        String end = pool.isShutdown() ? "stayed" : "retired";
        pool.shutdown();
        return pool.workers.gotStuck() ? "stuck" : end;
    }
}
