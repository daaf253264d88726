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
@Description("A pool's last worker times out while a task is submitted.")
@Outcome(id = "ran once, 1 started", expect = ACCEPTABLE, desc = "The worker found the task before it left.")
@Outcome(
        id = "ran once, 2 started",
        expect = ACCEPTABLE,
        desc = "The worker left, and it or the submitter started another.")
@Outcome(
        id = "ran once, [3-9] started",
        expect = ACCEPTABLE,
        desc = "The task ran, though a worker was started for nothing.")
@Outcome(
        id = "never ran, .*",
        expect = FORBIDDEN,
        desc = "The submitter counted on a worker that had already decided to leave. The task is stranded.")
@Outcome(expect = FORBIDDEN, desc = "The task ran twice, or a spare worker waited with no time-out.")
@Twin(kata = "08-keep-alive", mistake = "retire-strands-task")
@State
public class RetireAgainstSubmit extends Sample {

    private final PlayedPool pool = new PlayedPool(0, 1, new JitteryQueue());
    private final CountedTask task = new CountedTask();

    public RetireAgainstSubmit() {
        pool.execute(this::lineUp);
    }

    @Actor
    public void worker() {
        pool.workers.playOne();
    }

    @Actor
    public void submitter() {
        lineUp();
        pool.execute(task);
    }

    @Arbiter
    public void afterwards(LL_Result result) {
        pool.workers.playAll();
        result.r1 = task.fate();
        result.r2 = pool.workers.gotStuck() ? "worker stuck" : pool.workers.started() + " started";
    }
}
