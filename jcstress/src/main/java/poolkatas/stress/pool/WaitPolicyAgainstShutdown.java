package poolkatas.stress.pool;

import static java.util.concurrent.TimeUnit.DAYS;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLL_Result;
import poolkatas.pool.RejectionPolicy;
import poolkatas.pool.WaitPolicy;
import poolkatas.stress.kit.CountedTask;
import poolkatas.stress.kit.JitteryQueue;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;

@JCStressTest
@Description("WaitPolicy finds room for a task while another thread shuts the pool down and its worker leaves.")
@Outcome(id = "accepted, ran once, terminated", expect = ACCEPTABLE, desc = "The task got in before the worker left.")
@Outcome(
        id = "rejected, never ran, terminated",
        expect = ACCEPTABLE,
        desc = "The policy saw the shutdown, before its offer or after it.")
@Outcome(
        id = "accepted, never ran, .*",
        expect = FORBIDDEN,
        desc = "The policy put the task in the queue of a pool that had no worker left, and returned as"
                + " if all were well.")
@Outcome(expect = FORBIDDEN, desc = "A rejected task ran, or taking it back left the pool unable to end.")
@Twin(kata = "09-rejection", mistake = "handler-bypasses-admission")
@State
public class WaitPolicyAgainstShutdown extends Sample {

    private final PlayedPool pool = new PlayedPool(1, 1, new JitteryQueue(1));
    private final RejectionPolicy policy = new WaitPolicy(1, DAYS);
    private final CountedTask task = new CountedTask();

    public WaitPolicyAgainstShutdown() {
        pool.prestartCoreThread();
    }

    @Actor
    public void submitter(LLL_Result result) {
        lineUp();
        // As if the queue had been full a moment ago.
        result.r1 = task.submitTo(refused -> policy.rejectedExecution(refused, pool));
    }

    @Actor
    public void closerThenWorker() {
        lineUp();
        pool.shutdown();
        pool.workers.playOne();
    }

    @Arbiter
    public void afterwards(LLL_Result result) {
        result.r3 = pool.finish();
        result.r2 = task.fate();
    }
}
