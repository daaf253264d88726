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
@Description("After shutdown(), two workers come for the last task in the queue.")
@Outcome(
        id = "ran once, terminated",
        expect = ACCEPTABLE,
        desc = "One ran it. The other saw the queue empty, or was woken when it was.")
@Outcome(
        id = ".*, worker stuck",
        expect = FORBIDDEN,
        desc = "Both saw the task. The loser went to sleep on an empty queue, and nobody woke it.")
@Outcome(expect = FORBIDDEN, desc = "The task was abandoned, or the last worker left without ending the pool.")
@Twin(kata = "10-lifecycle", mistake = "last-task-race")
@State
public class TwoWorkersOneLastTask extends Sample {

    private final PlayedPool pool = new PlayedPool(2, 2, new JitteryQueue());
    private final CountedTask last = new CountedTask();

    public TwoWorkersOneLastTask() {
        pool.execute(this::lineUp);
        pool.execute(this::lineUp);
        pool.execute(last);
        pool.shutdown();
    }

    @Actor
    public void first() {
        pool.workers.playOne();
    }

    @Actor
    public void second() {
        pool.workers.playOne();
    }

    @Arbiter
    public void afterwards(LL_Result result) {
        result.r2 = pool.finish();
        result.r1 = last.fate();
    }
}
