package poolkatas.stress.future;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;
import poolkatas.future.TaskFuture;
import poolkatas.stress.kit.CountedTask;
import poolkatas.stress.kit.Sample;
import poolkatas.stress.kit.Twin;

@JCStressTest
@Description("Two threads call run() on the same future.")
@Outcome(id = "ran once, value", expect = ACCEPTABLE, desc = "One claimed the run, and the other did nothing.")
@Outcome(id = "ran 2 times, .*", expect = FORBIDDEN, desc = "Both found the future unclaimed, and both ran the task.")
@Outcome(expect = FORBIDDEN, desc = "Each left the task to the other, or the value was lost.")
@Twin(kata = "11-future", mistake = "future-runs-twice-stale-check")
@State
public class TwoRunners extends Sample {

    private final CountedTask task = new CountedTask();
    private final TaskFuture<String> future = new TaskFuture<>(task, "value");

    @Actor
    public void first() {
        lineUp();
        future.run();
    }

    @Actor
    public void second() {
        lineUp();
        future.run();
    }

    @Arbiter
    public void afterwards(LL_Result result) {
        result.r1 = task.fate();
        result.r2 = Futures.get(future);
    }
}
