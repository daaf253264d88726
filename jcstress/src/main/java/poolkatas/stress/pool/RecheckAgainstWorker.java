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
@Description("One thread submits a task while another shuts the pool down and then, as its worker, drains the queue.")
@Outcome(id = "accepted, ran once, terminated", expect = ACCEPTABLE, desc = "The worker got to the task.")
@Outcome(
        id = "rejected, never ran, terminated",
        expect = ACCEPTABLE,
        desc = "The submitter saw the shutdown, before its offer or in time to take the task back.")
@Outcome(
        id = "rejected, ran .*",
        expect = FORBIDDEN,
        desc = "The submitter rejected a task that the worker had already taken. A caller who retries runs it twice.")
@Outcome(id = "accepted, never ran, .*", expect = FORBIDDEN, desc = "The task was queued after the worker had left.")
@Outcome(expect = FORBIDDEN, desc = "The task was taken back, but the pool or its worker went on waiting for it.")
@Twin(kata = "07-admission", mistake = "recheck-rejects-taken-task")
@State
public class RecheckAgainstWorker extends Sample {

    private final PlayedPool pool = new PlayedPool(1, 1, new JitteryQueue());
    private final CountedTask task = new CountedTask();

    public RecheckAgainstWorker() {
        pool.prestartCoreThread();
    }

    @Actor
    public void submitter(LLL_Result result) {
        lineUp();
        result.r1 = task.submitTo(pool);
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
