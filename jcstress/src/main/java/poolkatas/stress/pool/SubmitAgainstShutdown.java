package poolkatas.stress.pool;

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
import poolkatas.stress.kit.JitteryQueue;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;

@JCStressTest
@Description("One thread submits a task while another shuts the pool down.")
@Outcome(id = "accepted, ran once, terminated", expect = ACCEPTABLE, desc = "The task came first.")
@Outcome(id = "rejected, never ran, terminated", expect = ACCEPTABLE, desc = "The shutdown came first.")
@Outcome(
        id = "accepted, never ran, .*",
        expect = FORBIDDEN,
        desc = "The task was queued after the pool had found its queue empty, and nobody looked again.")
@Outcome(id = "rejected, ran .*", expect = FORBIDDEN, desc = "The caller was told no, but the task stayed in the pool.")
@Outcome(expect = FORBIDDEN, desc = "The task ran twice, or the pool did not end once it had nothing left to do.")
@Twin(kata = "07-admission", mistake = "shutdown-no-recheck")
@State
public class SubmitAgainstShutdown extends Sample {

    // With core size zero the task goes through the queue, and there is no worker to hold up termination.
    private final PlayedPool pool = new PlayedPool(0, 1, new JitteryQueue());
    private final CountedTask task = new CountedTask();

    @Actor
    public void submitter(LLL_Result result) {
        lineUp();
        result.r1 = task.submitTo(pool);
    }

    @Actor
    public void closer() {
        lineUp();
        pool.shutdown();
    }

    @Arbiter
    public void afterwards(LLL_Result result) {
        result.r3 = pool.finish();
        result.r2 = task.fate();
    }
}
