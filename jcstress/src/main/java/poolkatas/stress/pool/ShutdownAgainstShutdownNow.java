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
import poolkatas.stress.kit.JitteryQueue;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;

@JCStressTest
@Description("One thread calls shutdown() and another shutdownNow(). Afterwards a worker starts on its first task.")
@Outcome(id = "interrupted, terminated", expect = ACCEPTABLE, desc = "The pool is stopping, whichever call came first.")
@Outcome(
        id = "undisturbed, .*",
        expect = FORBIDDEN,
        desc = "The two changes of state collided and STOP was lost, so the task ran on as after a gentle shutdown.")
@Outcome(expect = FORBIDDEN, desc = "The pool did not end when its worker left.")
@Twin(kata = "10-lifecycle", mistake = "cas-not-retried")
@State
public class ShutdownAgainstShutdownNow extends Sample {

    private final PlayedPool pool = new PlayedPool(1, 1, new JitteryQueue());
    private String taskWas = "not run";

    public ShutdownAgainstShutdownNow() {
        pool.execute(() -> taskWas = Thread.interrupted() ? "interrupted" : "undisturbed");
    }

    @Actor
    public void closer() {
        lineUp();
        pool.shutdown();
    }

    @Actor
    public void stopper() {
        lineUp();
        pool.shutdownNow();
    }

    @Arbiter
    public void afterwards(LL_Result result) {
        result.r2 = pool.finish();
        result.r1 = taskWas;
    }
}
